// Safari raises its keyboard only for focus that is given during a tap, and the answer's field opens
// only with the server's reply. So an unseen field takes the focus until then, and hands it on.

import { $, cue, on, stage } from "./dom.js";
import { placeFocus } from "./focus.js";

const answer = $("#answer");
const standIn = Object.assign(answer.cloneNode(), { id: "", className: "field unseen" });
const isWaiting = () => /^(bonus_ready|toss_up)$/.test(cue().phase);

function raiseKeyboard() {
  if ("hosted" in stage.dataset || "computer" in cue()) return;
  if (stage.dataset.open === "solve") {
    // The reply came before the finger was lifted.
    answer.blur();
    answer.focus();
  } else if (isWaiting()) {
    standIn.value = "";
    // Within the window, or Safari scrolls to it.
    standIn.style.top = `${scrollY}px`;
    stage.append(standIn);
    standIn.focus({ preventScroll: true });
  }
}

function handOn() {
  if (!standIn.isConnected) return;
  if (stage.dataset.open === "solve") {
    answer.value = standIn.value || answer.value;
    answer.focus();
    answer.dispatchEvent(new Event("input"));
  }
  standIn.remove();
  placeFocus();
}

on("htmx:beforeSend", ({ detail }) => {
  const { action } = detail.requestConfig.parameters;
  if (action === "next" && cue().phase === "bonus_ready") raiseKeyboard();
});

// On the buzzer itself, which the reply may have taken off the page by the end of the touch.
on("touchstart", ({ target }) => {
  target.closest("[form=buzz]:enabled")?.addEventListener("touchend", (event) => {
    // Or the click that follows would take the focus back.
    if (event.cancelable) event.preventDefault();
    raiseKeyboard();
  }, { once: true });
});

on("wof:frame", () => isWaiting() || handOn());
on("wof:answered", ({ detail }) => detail.played || handOn());
