// The dialog that corrects a player. It stays open until it is saved, to show why it was not.

import { $$, parse } from "../stage/dom.js";
import { catchUp } from "../stage/frames.js";
import { holdUntilQuiet } from "../stage/guard.js";

const TIMEOUT_MS = 15000;
// Each dialog opens with the newest fields, and no later move changes them under the host's hands.
const newest = new Map($$(".correction .fields").map((part) => [part.id, part.cloneNode(true)]));
let saving = false;

/** `parts` are the desk's, by id, as they were just fetched. */
export function keepCorrectionFields(parts) {
  for (const id of newest.keys()) newest.set(id, parts.get(id));
}

async function save(dialog, form) {
  const reply = await fetch(form.action, {
    method: "POST",
    body: new URLSearchParams(new FormData(form)),
    headers: { "HX-Request": "true" },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (reply.status === 403 || reply.redirected) return location.replace(reply.url);
  if (reply.status === 422) {
    form.querySelector(".fields").replaceWith(...parse(await reply.text()));
    return form.querySelector("[aria-invalid]")?.focus();
  }
  if (!reply.ok) throw reply;
  holdUntilQuiet();
  dialog.hidePopover();
  // If this fails, the stream brings the same frame.
  catchUp().catch(() => {});
}

for (const dialog of $$(".correction")) {
  const form = dialog.querySelector("form");
  const unanswered = dialog.querySelector(".unanswered");

  dialog.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    const fields = form.querySelector(".fields");
    fields.replaceWith(newest.get(fields.id).cloneNode(true));
    unanswered.hidden = true;
  });
  // Or a typed amount would join the digits that are there.
  dialog.addEventListener("focusin", ({ target }) => target.type === "number" && target.select());

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (saving) return;
    saving = unanswered.hidden = true;
    await save(dialog, form).catch(() => (unanswered.hidden = false));
    saving = false;
  });
}
