// Shows the bonus clock. The server keeps it, and is asked for the result when it runs out.

import { $, cue } from "./dom.js";
import { catchUp } from "./frames.js";
import { sound } from "./sound.js";

const HURRY_SECONDS = 5;
let timer;

function tick(deadline) {
  if (!cue().seconds) return;
  const left = deadline - performance.now();
  const seconds = Math.max(0, Math.ceil(left / 1000));
  $("#clock").textContent = seconds;
  $(".clock").classList.toggle("hurry", seconds <= HURRY_SECONDS);
  if (seconds) sound("clock", seconds <= HURRY_SECONDS);
  else catchUp().catch(() => {});
  timer = setTimeout(tick, seconds ? (left % 1000) + 10 : 1000, deadline);
}

export function run(arrived) {
  clearTimeout(timer);
  // The server rounds, so wait a little longer than it says.
  tick(arrived + cue().seconds * 1000 + 100);
}
