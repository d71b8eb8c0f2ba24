// The table's dialogs. Each is fetched when it is asked for, and follows the room while it is open.

import { $, isFinal, notify, on, over, parse, stage, text } from "../stage/dom.js";
import { placeFocus } from "../stage/focus.js";
import { catchUp } from "../stage/frames.js";
import { reconnect } from "../stage/live.js";

let address;
let asked = 0;
let wasOver = over();

/** The dialog as the server has it now, or null if a later request has overtaken this one. */
async function load(body, url = address) {
  const mine = ++asked;
  const method = body ? "POST" : "GET";
  const reply = await fetch(url, { method, body, headers: { "HX-Request": "true" } });
  if (!reply.ok) throw reply;
  const [fresh] = parse(await reply.text());
  return mine === asked ? fresh : null;
}

/** The reason for a failure. A refusal that is a whole page is opened in place of the stage. */
async function explain(failure) {
  const isOutage = failure.status === 503 && failure.headers.has("Retry-After");
  if (isOutage) return failure.text();
  if (!(failure.status < 500)) return text("noAnswer");
  location.assign(address);
  return "";
}

export async function open(url) {
  address = url;
  const dialog = await load().catch(async (failure) => notify(await explain(failure)));
  if (!dialog) return;
  // The game may have had no room until now, and so nothing more to follow.
  if (isFinal()) catchUp().then(reconnect, () => {});
  $("#room")?.remove();
  stage.append(dialog);
  await new Promise((done) => Object.assign($("#room link"), { onload: done, onerror: done }));
  if (!dialog.isConnected) return;
  dialog.addEventListener("submit", send);
  // The second click of a double click would land on Unlock, or on a button that has just appeared.
  dialog.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
  });
  dialog.addEventListener("toggle", ({ newState }) => {
    if (newState === "open") return;
    // Gone for good, so that no private link stays in the page.
    dialog.remove();
    placeFocus();
  });
  dialog.showPopover();
  dialog.focus();
}

function send(event) {
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(event.target, event.submitter));
  refresh(fields, event.target.getAttribute("action") ?? address);
}

async function refresh(body, url) {
  const dialog = $("#room");
  if (!dialog) return;
  const problem = $("#room-problem");
  try {
    const fresh = await load(body, url);
    problem.hidden = true;
    if (!fresh || !dialog.isConnected) return;
    const focused = document.activeElement;
    for (const part of fresh.querySelectorAll("[data-live]")) {
      if (!part.isEqualNode($(`#${part.id}`))) $(`#${part.id}`)?.replaceWith(part);
    }
    if (!focused.isConnected) (document.getElementById(focused.id) ?? dialog).focus();
  } catch (failure) {
    const reason = body ? await explain(failure) : "";
    Object.assign(problem, { textContent: reason, hidden: !reason });
  }
}

on("wof:room", () => refresh());
// The room's code ends with the game, and comes back if that is undone.
on("wof:frame", () => {
  if (over() !== wasOver) refresh();
  wasOver = over();
});
