// The wheel starts at the press, and slows to the angle that the server chose.

import { $, $$, cue, stage } from "./dom.js";
import { motionIsOff, pace } from "./settings.js";
import { sound } from "./sound.js";

const SLOWING_MS = 2800;
const LAPS = 2;
const DEGREES_A_MS = 0.9;
const FLICK = [{ rotate: "-22deg" }, { rotate: "0deg" }];

let angle = 0;
let spinRequest;

function turnTo(next) {
  const pegs = $$("#wheel .wedge").length;
  const pegPassed = Math.floor((next * pegs) / 360) > Math.floor((angle * pegs) / 360);
  angle = next;
  $("#rotor").style.rotate = `${angle}deg`;
  if (pegPassed && stage.matches(".spinning") && !motionIsOff()) {
    sound("peg");
    $("#pointer").animate(FLICK, 160);
  }
}

export function startSpinning() {
  if (motionIsOff()) return;
  stage.classList.add("spinning");
  const [from, start] = [angle, performance.now()];
  const step = () => {
    turnTo(from + ((performance.now() - start) * DEGREES_A_MS) / pace());
    spinRequest = requestAnimationFrame(step);
  };
  step();
}

export async function land(playback, target) {
  cancelAnimationFrame(spinRequest);
  stage.classList.add("spinning");
  const from = angle;
  const way = LAPS * 360 + ((((target - from) % 360) + 360) % 360);
  await playback.tween(SLOWING_MS, (time) => turnTo(from + way * (1 - (1 - time) ** 2.7)));
  await playback.pause(450);
}

/** Stand at the angle of the frame that is showing. */
export function rest() {
  cancelAnimationFrame(spinRequest);
  stage.classList.remove("spinning");
  turnTo(Number(cue().angle));
}
