// Shows a deadline's clock. The server keeps it, and is asked for the result when it runs out.

import { $, cue, on, stage } from "./dom.js";
import { catchUp, clockEndsAt } from "./frames.js";
import { sound } from "./sound.js";

const HURRY_SECONDS = 5;
// A guest first waits for its stream, or a whole room would ask at once.
const GRACE_MS = 3000;
let timer;

const askServer = () => cue().seconds && catchUp().catch(() => {});

export function tick() {
  clearTimeout(timer);
  // Without a time, the frame that ends the clock is waiting to show.
  if (!cue().seconds || isNaN(clockEndsAt)) return;
  // The server rounds, so wait a little longer than it says.
  const left = clockEndsAt + 100 - performance.now();
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const [{ turnClock }, hurry] = [cue(), seconds <= HURRY_SECONDS];
  const figure = $(turnClock ? "#turn-clock b" : "#clock");
  figure.textContent = Math.min(seconds, turnClock ?? seconds);
  figure.parentElement.classList.toggle("hurry", hurry);
  if (turnClock) figure.parentElement.style.setProperty("--left", seconds / turnClock);
  if (left < -GRACE_MS * Boolean(stage.dataset.guest)) askServer();
  else if (seconds && (hurry || !turnClock)) sound("clock", hurry);
  timer = setTimeout(tick, seconds ? (left % 1000) + 10 : 1000);
}

// The page may have loaded slowly, and the browser's clock stops while a device sleeps.
askServer();
on("visibilitychange", askServer);
