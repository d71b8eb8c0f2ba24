// A member's turn opens to the whole team after a while, which no frame announces.

import { $, cue, emit, on, stage } from "../stage/dom.js";

let version, opensAt, timer;

function follow(event) {
  const { mover, seconds } = $("#along-cue").dataset;
  // A frame can only arrive late, so of one version's frames the earliest time is the truest.
  const at = seconds ? performance.now() + seconds * 1000 : Infinity;
  opensAt = version === `${cue().version} ${mover}` ? Math.min(opensAt, at) : at;
  version = `${cue().version} ${mover}`;
  const left = opensAt - performance.now();
  clearTimeout(timer);
  if (left > 0 && left < Infinity) timer = setTimeout(follow, left);
  stage.classList.toggle("anyone-moves", left <= 0);
  const waits = Boolean(mover) && left > 0 && mover !== stage.dataset.guest;
  if (waits === stage.classList.contains("teammate-moves")) return;
  stage.classList.toggle("teammate-moves", waits);
  if (event?.type !== "wof:frame") emit("wof:mover");
}

// In the capture phase, so that the frame's other listeners know whose move it is.
addEventListener("wof:frame", follow, true);
on("wof:settled", follow);
follow();
