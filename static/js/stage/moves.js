// htmx sends each move. Its reply is handed to the frames, or becomes a plain notice.

import { $, $$, can, cue, emit, notify, on, text } from "./dom.js";
import { catchUp, expectFrame, framesWaiting, newestVersion, receive } from "./frames.js";
import { hold, holdUntilQuiet, release } from "./guard.js";
import { skipAll } from "./playback.js";
import * as wheel from "./wheel.js";

const waiting = [];
/** The move that is on its way, if one is. */
let sending;

/** Whether a move sent now would be made on the newest version. */
export const isCurrent = () => !sending && Number(cue().version) === newestVersion();

export function whenCurrent(send) {
  waiting.push(send);
  skipAll();
}

function sendWaiting() {
  while (waiting.length && isCurrent()) waiting.shift()();
}

on("wof:settled", sendWaiting);

on("htmx:confirm", (event) => {
  const button = event.detail.triggeringEvent?.submitter;
  const inDialog = () => button?.closest(":popover-open");
  // The game goes on behind a dialog, whose button waits for it.
  const waits = inDialog() && !isCurrent() && (!sending || sending.forComputer);
  if (sending || waits) event.preventDefault();
  if (waits && !waiting.length) whenCurrent(() => inDialog() && button.click());
});

// A confirmation dialog closes once its move would no longer do what it was opened for.
on("wof:frame", ({ detail: { before } }) => {
  if (!before || before.version === cue().version) return;
  for (const dialog of $$("[data-action]:popover-open")) {
    const { action } = dialog.dataset;
    // Undo reaches back past the computers' moves, to the last that a person made.
    const changed = action === "undo" ? !("computer" in before) : cue().sounds.includes("round");
    if (!can(action) || (changed && action !== "quit")) dialog.hidePopover();
  }
});

on("htmx:configRequest", ({ detail: { parameters, triggeringEvent } }) => {
  const button = triggeringEvent?.submitter;
  if (button?.name) parameters[button.name] = button.value;
});

on("htmx:beforeSend", ({ detail: { xhr, elt: form, requestConfig } }) => {
  const { action } = requestConfig.parameters;
  const forComputer = action === "next" && "computer" in cue();
  sending = { form, forComputer, version: newestVersion() };
  hold("sending");
  expectFrame();
  if (action === "spin") wheel.startSpinning();
  if (!forComputer) {
    holdUntilQuiet();
    $(":popover-open:not([data-stay-open])")?.hidePopover();
  }
  // htmx tells only the form, which may be gone by then.
  xhr.addEventListener("loadend", () => answered(xhr, sending));
});

on("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap = detail.isError = false;
});

async function answered(xhr, { form, forComputer, version }) {
  const framed = xhr.responseText.startsWith('<div id="cue"');
  // Another screen asked for the computer's move first, which needs no message.
  const beaten = xhr.status === 409 && forComputer;
  const replyLost = !framed && (!xhr.status || xhr.status >= 500);
  // A move may have been saved although its reply was lost.
  if ((beaten || replyLost) && newestVersion() === version) await catchUp().catch(() => {});
  const movedOn = (beaten || replyLost) && newestVersion() > version;
  if (framed && !beaten) {
    receive(xhr.responseText);
  } else if (!movedOn) {
    const plain = !framed && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    notify(plain ? xhr.responseText : text(beaten || replyLost ? "noAnswer" : "stale"));
    if (!framesWaiting()) wheel.rest();
  }
  sending = null;
  const played = xhr.status === 200 || (replyLost && movedOn);
  emit("wof:answered", { form, played, failed: !movedOn && (!framed || beaten) });
  release("sending");
  sendWaiting();
}

// After Back, the game may have moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
