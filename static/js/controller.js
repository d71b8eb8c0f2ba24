// A phone in a seat: the stage, and a buzz when its turn comes.

import "./stage.js";
import { $, on } from "./stage/dom.js";

const BUZZ_MS = 120;
let mine = !$("#hands").disabled;

on("wof:frame", () => {
  const was = mine;
  mine = !$("#hands").disabled;
  // Before the first touch, a browser refuses and complains.
  if (mine && !was && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
});
