// The table's dialogs. Each is fetched when it is asked for, and follows the room while it is open.

import { $, isFinal, notify, on, stage, text } from "../stage/dom.js";
import { placeFocus } from "../stage/focus.js";
import { catchUp } from "../stage/frames.js";
import { reconnect } from "../stage/live.js";
import { explain, follow, load, refresh } from "./parts.js";

export async function open(url) {
  const dialog = await load(url).catch(async (failure) => {
    notify(await explain(failure, url, text("noAnswer")));
  });
  if (!dialog) return;
  // The game may have had no room until now, and so nothing more to follow.
  if (isFinal()) catchUp().then(reconnect, () => {});
  $("#room")?.remove();
  dialog.dataset.noAnswer = text("noAnswer");
  follow(dialog, url); // The room may change while the style sheet loads.
  stage.append(dialog);
  await new Promise((done) => Object.assign($("#room link"), { onload: done, onerror: done }));
  if (!dialog.isConnected) return;
  dialog.addEventListener("toggle", ({ newState }) => {
    if (newState === "open") return;
    const token = dialog.querySelector("[name=csrfmiddlewaretoken]");
    if (dialog.dataset.closed) load(dialog.dataset.closed, new URLSearchParams([[token.name, token.value]])).catch(() => {});
    // Gone for good, so that no private link stays in the page.
    dialog.remove();
    placeFocus();
  });
  dialog.showPopover();
  dialog.focus();
}

on("wof:room", () => refresh());
