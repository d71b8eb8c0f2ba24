// A guest's phone: the stage, lock-ins, and a buzz when its turn comes.

import "./lock_ins/mover.js";
import "./stage.js";
import "./lock_ins/lock-in.js";
import { followTurn } from "./lock_ins/solve-or-lock-in.js";
import { open } from "./stage/answer.js";
import { $, on, stage } from "./stage/dom.js";
import { enableOnOwnTurn } from "./stage/focus.js";

const BUZZ_MS = 120;
let mine = !$("#hands").disabled;

function announceTurn() {
  const was = mine;
  mine = !$("#hands").disabled;
  followTurn();
  // Before the first touch, a browser refuses and complains.
  if (mine && !was && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

on("wof:frame", announceTurn);

/** The table has left the lobby, or the move has passed within the team, with no move made. */
function checkTurn() {
  enableOnOwnTurn();
  if (mine === $("#hands").disabled) open(mine ? "" : stage.dataset.open);
  announceTurn();
}

on("wof:mover", checkTurn);
on("wof:refreshed", checkTurn);
