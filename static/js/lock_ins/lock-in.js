// A guest's sealed answer, and its own result, which comes down its stream.

import { $, cue, on, stage, text } from "../stage/dom.js";
import { swallow } from "../stage/guard.js";
import { forgetChange, solves } from "./solve-or-lock-in.js";

const [form, field, result] = [$("#lock-in"), $("#answer"), $("#own-result")];
const along = () => $("#along-cue").dataset;

let shown = { ...along(), version: Number(cue().version) };
let sending;
/** While a result is awaited, the last version whose result is out of date. */
let staleUpTo = Infinity;
/** Rises with whatever makes a reply that is on its way out of date. */
let changes = 0;

function say(note, outcome = "", answer = "") {
  const line = Object.assign($("#own-note"), { className: outcome, textContent: note });
  if (answer) line.prepend(Object.assign(document.createElement("q"), { textContent: answer }), " ");
}

function clear() {
  field.value = "";
  field.dispatchEvent(new Event("input"));
  field.blur();
  forgetChange();
}

function follow() {
  if (!stage.dataset.guest || !Number(along().guests)) return;
  const [before, now] = [shown, (shown = { ...along(), version: Number(cue().version) })];
  Object.assign($("#lock-in .stars"), { textContent: now.stars, hidden: false });
  if (before.position !== now.position || before.lockIns !== now.lockIns) {
    changes++;
    clear();
    const isRead = staleUpTo === Infinity;
    const goesOn = before.lockIns === "judged" && now.position - before.position === 1 && isRead;
    say(goesOn ? $("#own-note").dataset.later : "");
    if (!goesOn) staleUpTo = before.version;
  }
  // The reply to this phone's own move has no result, so it may come with a later frame.
  if ($("#new-result").dataset.version > staleUpTo) {
    result.innerHTML = $("#new-result template").innerHTML;
    staleUpTo = Infinity;
  }
}

// On the window, to come before the code that sends a solve.
addEventListener("submit", async (event) => {
  if (event.target !== form || solves()) return;
  swallow(event);
  if (sending) return;
  sending = true;
  const [answer, asked] = [field.value, changes];
  try {
    const reply = await fetch(`${stage.dataset.gameUrl}lock-in/`, {
      method: "POST",
      body: new URLSearchParams(new FormData(form)),
      headers: { "HX-Request": "true" },
      signal: AbortSignal.timeout(10000),
    });
    const plain = reply.headers.get("Content-Type")?.startsWith("text/plain");
    const note = plain ? await reply.text() : text(reply.status >= 500 ? "unsure" : "stale");
    if (!reply.ok) return say(note, "refusal");
    // The round may have ended while the reply was on its way.
    if (asked !== changes) return;
    staleUpTo = Infinity;
    say(note, "locked", answer);
    if (field.value === answer) clear();
  } catch {
    say(text("unsure"), "refusal");
  } finally {
    sending = false;
  }
}, true);

// The field keeps the focus, or the keyboard would close and move the button from under the thumb.
$("#send").addEventListener("mousedown", (event) => event.preventDefault());
on("wof:frame", follow);
on("wof:settled", follow);
follow();
