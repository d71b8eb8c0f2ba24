// A new piece comes as a whole new picture. It fades in over the last one, so that nothing blinks.

import { $, on } from "./dom.js";

const keyOf = (address) => address.match(/pic-\w+/)?.[0];
let last = "";

function follow() {
  const image = $("#picture img");
  if (!image || image.onload) return;
  if (keyOf(last) === keyOf(image.src)) image.parentNode.style.backgroundImage = `url("${last}")`;
  image.onload = () => {
    last = image.currentSrc;
    image.classList.add("loaded");
  };
  if (image.complete) image.onload();
}

follow();
on("wof:frame", follow);
on("wof:refreshed", follow);
