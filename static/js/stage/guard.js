// While the stage is busy, a press skips the animation and does nothing else. The guard stays
// up until the presses stop, so that a hasty player never moves twice, or for the next player.

import { emit, on, stage } from "./dom.js";
import { skipAll } from "./playback.js";

const QUIET_MS = 350;
const holds = new Set();
let quietTimer;
let heldAt = 0;
let swallowClick = false;

export const busy = () => holds.size > 0;

export function hold(reason) {
  if (!busy()) heldAt = performance.now();
  holds.add(reason);
  stage.classList.add("busy");
}

export function release(reason) {
  if (!holds.delete(reason) || busy()) return;
  stage.classList.remove("busy");
  emit("wof:ready");
}

export function holdUntilQuiet() {
  hold("presses");
  clearTimeout(quietTimer);
  quietTimer = setTimeout(release, QUIET_MS, "presses");
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

on("pointerdown", (event) => {
  swallowClick = busy() && event.target.matches("main");
  // The second half of a double click does not skip.
  if (performance.now() - heldAt > QUIET_MS) skipAll();
  if (swallowClick) holdUntilQuiet();
}, true);

on("click", (event) => {
  if (swallowClick && event.isTrusted && event.detail) swallow(event);
}, true);

on("keydown", (event) => {
  const browsersOwn = event.ctrlKey || event.metaKey || /^(Tab|F\d+)$/.test(event.key);
  if (browsersOwn || event.target.closest(".field, [popover], .bar")) return;
  if (!event.repeat) skipAll();
  if (!busy()) return;
  swallow(event);
  holdUntilQuiet();
}, true);
