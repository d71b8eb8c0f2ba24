// A guest's sealed answer, and its own result. Frames are the same for all, so it asks for that.

import { $, on, stage, text } from "../stage/dom.js";

// A full room's phones would all ask at once, so each waits its share of this.
const MS_A_GUEST = 6;
const RETRY_MS = 3000;

const [form, field, result] = [$("#lock-in"), $("#sealed"), $("#own-result")];
const along = () => $("#along-cue").dataset;
const ask = (options) =>
  fetch(form.action, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(10000), ...options });

let shown = { ...along() };
let sending, timer, unread;
/** Rises with whatever makes a result that is on its way out of date. */
let changes = 0;

function say(note, outcome = "", answer = "") {
  const line = Object.assign($("#own-note"), { className: outcome, textContent: note });
  if (answer) line.prepend(Object.assign(document.createElement("q"), { textContent: answer }), " ");
}

async function readResult() {
  const asked = changes;
  try {
    const reply = await ask();
    if (reply.status >= 500) throw reply;
    const html = await reply.text();
    if (asked !== changes) return readResultIn(0);
    if (reply.ok) result.innerHTML = html;
    unread = false;
  } catch {
    readResultIn(RETRY_MS);
  }
}

function readResultIn(ms) {
  unread = true;
  clearTimeout(timer);
  timer = setTimeout(readResult, ms);
}

function follow() {
  if (!stage.dataset.guest || !Number(along().guests)) return;
  const [before, now] = [shown, (shown = { ...along() })];
  Object.assign($("#lock-in .stars"), { textContent: now.stars, hidden: false });
  if (before.position === now.position && before.lockIns === now.lockIns) return;
  changes++;
  field.value = "";
  field.blur();
  const goesOn = before.lockIns === "judged" && now.position - before.position === 1 && !unread;
  say(goesOn ? $("#own-note").dataset.later : "");
  if (!goesOn) readResultIn(Math.random() * now.guests * MS_A_GUEST);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  sending = true;
  const [answer, asked] = [field.value, changes];
  try {
    const reply = await ask({ method: "POST", body: new URLSearchParams(new FormData(form)) });
    const plain = reply.headers.get("Content-Type")?.startsWith("text/plain");
    const note = plain ? await reply.text() : text(reply.status >= 500 ? "unsure" : "stale");
    if (!reply.ok) return say(note, "refusal");
    // The round may have ended while the reply was on its way.
    if (asked !== changes++) return;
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
