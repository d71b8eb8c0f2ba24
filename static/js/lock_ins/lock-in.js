// A guest's sealed answer, and its own result, which comes down its stream.

import { $, cue, on, stage, text } from "../stage/dom.js";

const [form, field, result] = [$("#lock-in"), $("#sealed"), $("#own-result")];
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

function follow() {
  if (!stage.dataset.guest || !Number(along().guests)) return;
  const [before, now] = [shown, (shown = { ...along(), version: Number(cue().version) })];
  Object.assign($("#lock-in .stars"), { textContent: now.stars, hidden: false });
  if (before.position !== now.position || before.lockIns !== now.lockIns) {
    changes++;
    field.value = "";
    field.blur();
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

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  sending = true;
  const [answer, asked] = [field.value, changes];
  try {
    const reply = await fetch(form.action, {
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
    if (field.value === answer) {
      field.value = "";
      field.blur();
    }
  } catch {
    say(text("unsure"), "refusal");
  } finally {
    sending = false;
  }
});

// The field keeps the focus, or the keyboard would close and move the button from under the thumb.
$("#lock-in button").addEventListener("mousedown", (event) => event.preventDefault());
// Whoever has the move, or has buzzed, needs the controls more.
on("wof:frame", ({ detail: { before } }) => {
  if (before && stage.dataset.open === "solve" && document.activeElement === field) $("#answer").focus();
});
on("wof:frame", follow);
on("wof:settled", follow);
follow();
