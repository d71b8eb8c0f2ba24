// Presses Continue for a computer, at a pace that people can follow.

import { $, cue, on } from "./dom.js";
import { framesWaiting } from "./frames.js";
import { busy } from "./guard.js";
import { motionIsOff, pace } from "./settings.js";

const THINKING_MS = 900;
// With no animation to watch, the status line needs its reading time.
const READING_MS = 2200;
const RETRY_MS = 3000;
let timer;

function goOn() {
  if (!("computer" in cue()) || $("#hands").disabled) return;
  if (busy() || framesWaiting()) goOnAfter(200);
  else $("#do-next").click();
}

function goOnAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(goOn, ms);
}

export const goOnSoon = () => goOnAfter((motionIsOff() ? READING_MS : THINKING_MS) * pace());

on("wof:answered", ({ detail: { failed } }) => failed && goOnAfter(RETRY_MS));
