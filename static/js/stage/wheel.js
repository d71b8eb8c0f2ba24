// The wheel starts at the press, takes the middle of the screen, and slows to the angle that the
// server chose. Its wedge is called out, and it goes back.

import { $, $$, cue, stage } from "./dom.js";
import { motionIsOff, pace } from "./settings.js";
import { sound } from "./sound.js";

const SLOWING_MS = 2800;
const CALL_OUT_MS = 900;
const TRAVEL_MS = 450;
const LAPS = 2;
const DEGREES_A_MS = 0.9;
const FLICK = [{ rotate: "-22deg" }, { rotate: "0deg" }];

let angle = 0;
let spinRequest, travel;

function turnTo(next) {
  const pegs = $$("#wheel .wedge").length;
  const pegPassed = Math.floor((next * pegs) / 360) > Math.floor((angle * pegs) / 360);
  angle = next;
  $("#rotor").style.rotate = `${angle}deg`;
  if (pegPassed && stage.matches(".spinning")) {
    sound("peg");
    $("#pointer").animate(FLICK, 160);
  }
}

/** The style sheet puts the wheel in its new place, and it glides there from the old one. */
function moveTo(middle) {
  if (middle === stage.matches(".spinning")) return;
  const wheel = $(".wheel");
  const from = wheel.getBoundingClientRect();
  travel?.cancel();
  stage.classList.toggle("spinning", middle);
  const to = wheel.getBoundingClientRect();
  if (!from.width || !to.width) return;
  const grown = (from.width - to.width) / 2;
  const start = { translate: `${from.x - to.x + grown}px ${from.y - to.y + grown}px`, scale: from.width / to.width };
  travel = wheel.animate({ ...start, offset: 0 }, { duration: TRAVEL_MS * pace(), easing: "cubic-bezier(.2,.8,.3,1)" });
}

export function startSpinning() {
  if (motionIsOff()) return;
  moveTo(true);
  const [from, start] = [angle, performance.now()];
  const step = () => {
    turnTo(from + ((performance.now() - start) * DEGREES_A_MS) / pace());
    spinRequest = requestAnimationFrame(step);
  };
  step();
}

export async function land(playback, target) {
  cancelAnimationFrame(spinRequest);
  if (!playback.skipped) moveTo(true);
  const from = angle;
  const way = LAPS * 360 + ((((target - from) % 360) + 360) % 360);
  await playback.tween(SLOWING_MS, (time) => turnTo(from + way * (1 - (1 - time) ** 2.7)));
}

/** Shows the name of the wedge under the pointer, in that wedge's paint unless it has its own. */
export async function callOut(playback, { spun, spunPaint, angle: target }) {
  if (playback.skipped) return;
  const wedges = $$("#wheel .wedge");
  const wedge = wedges[Math.floor(((360 - target) / 360) * wedges.length)];
  const sign = document.createElement("b");
  sign.textContent = spun;
  sign.className = `call-out ${spunPaint || wedge.classList[1]} ${spun.length > 14 ? "long" : ""}`;
  sign.setAttribute("aria-hidden", true);
  wedge.classList.add("landed");
  $(".wheel").classList.add("called-out");
  $(".wheel").after(sign);
  await playback.pause(CALL_OUT_MS);
  sign.remove();
  wedge.classList.remove("landed");
  $(".wheel").classList.remove("called-out");
}

export const goBack = () => moveTo(false);

/** Stand at the angle of the frame that is showing. */
export function rest() {
  cancelAnimationFrame(spinRequest);
  goBack();
  turnTo(Number(cue().angle));
}
