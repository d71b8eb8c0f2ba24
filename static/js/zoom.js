// WebKit zooms text in container and viewport units twice. Style sheets multiply it by `--unzoom`.

function measureZoom() {
  const [container, text] = [document.createElement("div"), document.createElement("p")];
  container.style.cssText = "position: fixed; width: 100px; container-type: inline-size";
  text.style.fontSize = "50cqw";
  document.body.appendChild(container).append(text);
  document.documentElement.style.setProperty("--unzoom", 50 / parseFloat(getComputedStyle(text).fontSize));
  container.remove();
}

measureZoom();
addEventListener("resize", measureZoom);
