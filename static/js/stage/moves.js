// htmx sends each move. Its reply is handed to the frames, or becomes a plain notice.

import { $, cue, emit, notify, on } from "./dom.js";
import { catchUp, expectFrame, framesWaiting, receive } from "./frames.js";
import { hold, holdUntilQuiet, release } from "./guard.js";
import * as wheel from "./wheel.js";

const NO_ANSWER = "The server did not answer. Your game is saved: try again in a moment.";
const STALE = "This page has gone stale. Your game is saved.";
let sending = false;

on("htmx:confirm", (event) => {
  if (sending) event.preventDefault();
});

on("htmx:configRequest", ({ detail: { parameters, triggeringEvent } }) => {
  const button = triggeringEvent?.submitter;
  if (button?.name) parameters[button.name] = button.value;
});

on("htmx:beforeSend", ({ detail: { xhr, elt: form, requestConfig } }) => {
  const { action } = requestConfig.parameters;
  const forComputer = action === "next" && "computer" in cue();
  sending = true;
  hold("sending");
  if (!forComputer) holdUntilQuiet();
  expectFrame();
  if (action === "spin") wheel.startSpinning();
  $(":popover-open")?.hidePopover();
  // htmx tells only the form, which may be gone by then.
  xhr.addEventListener("loadend", () => answered(xhr, form, forComputer));
});

on("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap = detail.isError = false;
});

function answered(xhr, form, forComputer) {
  const framed = xhr.responseText.startsWith('<div id="cue"');
  if (xhr.status === 409 && forComputer) {
    // Another screen asked for the computer's move first, which is no news.
    catchUp().catch(() => notify(NO_ANSWER));
  } else if (framed) {
    receive(xhr.responseText);
  } else {
    const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    notify(plain ? xhr.responseText : xhr.status && xhr.status < 500 ? STALE : NO_ANSWER);
    if (!framesWaiting()) wheel.rest();
  }
  sending = false;
  emit("wof:answered", { form, played: xhr.status === 200, failed: !framed });
  release("sending");
}

// After Back, the game may have moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
