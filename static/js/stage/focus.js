// After each move, focus goes to the next useful control. Where there is a choice it goes just
// before the choices, so that Space and Enter take none of them and Tab reaches the first.

import { $, cue, on, stage } from "./dom.js";

const IN_ORDER = [
  "#do-resume",
  // An answer may be spoken there, so no on-screen keyboard comes up unasked.
  "#stage:not(.keyed) #spoken",
  "#stage[data-open=solve] #answer",
  "#stage[data-open=buy] #keys",
  "#do-spin",
  "#keys:has([form=call], [form=pick])",
  "#do-solve",
  "#do-buzz",
  "#do-next:not(.quiet)",
  "#do-reveal.primary",
  "#status",
];

let placed;

/** Whether the focus is where we left it, rather than where the player took it. */
export const focusIsOurs = () => [placed, document.body].includes(document.activeElement);

export function placeFocus(inOrder = IN_ORDER) {
  const typing = $(".field:focus:not(#hands #answer)")?.offsetParent;
  if (typing || $(":popover-open") || stage.dataset.role === "watcher") return;
  const usable = (control) => control.offsetParent && !control.closest(":disabled");
  placed = inOrder.flatMap((selector) => [...stage.querySelectorAll(selector)]).find(usable);
  // A group takes the focus only if it has the attribute.
  if (placed?.tabIndex < 0) placed.tabIndex = -1;
  placed?.focus({ preventScroll: placed.id !== "answer", focusVisible: stage.matches(".keyed") });
}

/** A seat's phone has the controls only while its seat may act, and no teammate has the move. */
export function enableOnOwnTurn() {
  const { role, seat, firstPosition } = stage.dataset;
  const room = $("#room-cue").dataset;
  const sitsOut = "lobby" in room || "tableBegins" in room || +firstPosition >= +room.bonus;
  const waits = sitsOut || !cue().active.includes(seat) || stage.matches(".teammate-moves");
  if (role === "seat") $("#hands").disabled = waits;
}

on("keydown", (event) => {
  stage.classList.add("keyed");
  if (event.key === "Tab") placed = null;
});
// A dialog gives the focus back to its button, where Space would open it again.
on("toggle", (event) => {
  if (event.target.popover && !stage.matches(".keyed") && $("#answer")) placeFocus();
}, true);
on("pointerdown", () => stage.classList.remove("keyed"));
