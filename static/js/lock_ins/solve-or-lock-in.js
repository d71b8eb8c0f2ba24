// A phone's one answer field solves when its seat may, and otherwise locks in. An answer that was
// begun as one kind is sent as the other only once the guest has had the chance to see that.

import { $, can, cue, on, stage, text } from "../stage/dom.js";
import { swallow } from "../stage/guard.js";

// A press that comes sooner was aimed at the button as it was.
const TIME_TO_SEE_MS = 1000;

const [form, field, warning] = [$("#lock-in"), $("#answer"), $("#changed-kind")];
/** From when the button changed under a typed answer, until that answer is sent or cleared. */
let change;
let [tapped, buzzed] = [false, false];

export const solves = () => form.matches(".solves");

export function forgetChange() {
  change = null;
  warning.textContent = "";
}

export function followTurn() {
  const mayNow = !$("#hands").disabled && can("solve");
  if (mayNow === solves() || "paused" in cue()) return;
  form.classList.toggle("solves", mayNow);
  const meansToSolve = mayNow && buzzed && cue().phase === "toss_up_answer";
  buzzed = false;
  // In the bonus and after a buzz, the field has just taken the focus in order to solve.
  const isTyping = field.value || (document.activeElement === field && stage.dataset.open !== "solve");
  if (meansToSolve || !isTyping) return forgetChange();
  change = { at: performance.now(), asked: false };
  warning.textContent = text(mayNow ? "nowSolves" : "nowLocksIn");
}

// Enter also clicks the button, with no detail.
$("#send").addEventListener("click", ({ detail }) => (tapped = detail > 0));

// On the window, to come before whatever sends it.
addEventListener("submit", (event) => {
  if (event.target !== form || !change) return;
  const hasSeen = performance.now() - change.at > TIME_TO_SEE_MS && (tapped || change.asked);
  if (hasSeen) return forgetChange();
  swallow(event);
  change = { at: performance.now(), asked: true };
  warning.textContent = text(solves() ? "sendToSolve" : "sendToLockIn");
}, true);

on("wof:buzz", () => (buzzed = true));
field.addEventListener("blur", () => field.value || forgetChange());
on("wof:answered", ({ detail }) => detail.form === form && detail.played && forgetChange());
