// While the stage is busy, a press skips the animation and does nothing else. The guard stays
// up until the presses stop, so that a hasty player never moves twice, or for the next player.

import { $$, emit, on, stage } from "./dom.js";
import { skipAll } from "./playback.js";

const QUIET_MS = 350;
const DOUBLE_CLICK_MS = 450;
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

export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

on("pointerdown", (event) => {
  swallowClick = busy() && event.target.matches("main");
  // The second half of a double click does not skip.
  if (performance.now() - heldAt > QUIET_MS) skipAll();
  if (busy() && event.target.closest("main")) holdUntilQuiet();
}, true);

// Or the press would take the focus away.
on("mousedown", (event) => swallowClick && event.preventDefault());

on("click", (event) => {
  if (swallowClick && event.isTrusted && event.detail) swallow(event);
}, true);

// For a moment after a button opens or closes something, a patch covers the spot that was pressed.
// In a dialog that is opening, it also keeps the second half of a double click from closing it.
on("click", ({ target, detail, clientX, clientY }) => {
  const button = detail && target.closest("[popovertarget], [form=open], .back");
  if (!button) return;
  const patch = Object.assign(document.createElement("div"), { className: "press-patch" });
  Object.assign(patch.style, { left: `${clientX}px`, top: `${clientY}px` });
  patch.onmousedown = swallow;
  const dialog = button.popoverTargetElement;
  const opens = dialog && !dialog.matches(":popover-open");
  const beneath = $$(":popover-open").findLast((open) => open !== dialog) ?? stage;
  (opens ? dialog : beneath).append(patch);
  setTimeout(() => patch.remove(), DOUBLE_CLICK_MS);
});

on("keydown", (event) => {
  const browsersOwn = event.ctrlKey || event.metaKey || /^(Tab|F\d+)$/.test(event.key);
  if (browsersOwn || event.target.closest(".field, [popover], .bar")) return;
  if (!event.repeat) skipAll();
  if (!busy()) return;
  swallow(event);
  holdUntilQuiet();
}, true);
