// Full screen, a screen that stays awake while a game is on, and text that zooms only once.

import { $, on, over } from "./dom.js";

const button = $("#fullscreen");
button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
  // Or the next Space would press this again, and not spin.
  button.blur();
});

let lock;

async function stayAwake() {
  const held = await lock;
  const wanted = !document.hidden && !over();
  if (!wanted) held?.release();
  else if (!held || held.released) lock = navigator.wakeLock?.request().catch(() => null);
}

on("wof:frame", stayAwake);
on("visibilitychange", stayAwake);

/** WebKit zooms text in container and viewport units twice. Style sheets multiply it by `--unzoom`. */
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
