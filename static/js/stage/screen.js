// Full screen, a screen that stays awake while a game is on, and a picture of it at the end.

import "../zoom.js";
import { $, notify, on, over, text } from "./dom.js";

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

on("click", ({ target }) => {
  if (target.id !== "save-picture") return;
  import("./save-picture.js").then(({ save }) => save()).catch(() => notify(text("noAnswer")));
});
