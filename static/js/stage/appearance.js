// Sends the choice of a look or a face without leaving the page, which would end full screen.

import { notify, text } from "./dom.js";
import { catchUp } from "./frames.js";

export async function send(form, button) {
  const body = new FormData(form);
  body.set(button.name, button.value);
  form.closest("[popover]").hidePopover();
  try {
    const headers = { "HX-Request": "true" };
    const reply = await fetch(form.action, { method: "POST", body, headers });
    // A game that is over has no stream to bring the change.
    if (reply.ok) await catchUp();
    else notify(text("stale"));
  } catch {
    notify(text("noAnswer"));
  }
}
