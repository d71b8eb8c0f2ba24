// Counts the places up from the last to the winner's, over the whole screen.

import { count } from "./animations.js";
import { fall } from "./confetti.js";
import { stage } from "./dom.js";
import { sound } from "./sound.js";

const PLACE_MS = 1100;
const SUSPENSE_MS = 900;
const WINNER_MS = 2600;

function cheer() {
  sound("win");
  fall();
}

/** A screen that has seen no other move has yet to fetch the style sheet. */
function load(sheet) {
  document.head.append(sheet);
  return new Promise((done) => (sheet.onload = sheet.onerror = done));
}

export async function countPlaces(playback, card) {
  if (playback.skipped) return cheer();
  await load(card.querySelector("link").cloneNode());
  const finale = card.querySelector("#places").content.firstElementChild.cloneNode(true);
  const steps = [...finale.querySelectorAll("li")];
  const lastFirst = [...new Set(steps.map((step) => step.dataset.place))].reverse();
  for (const step of steps) step.style.setProperty("--share", step.dataset.share);
  stage.append(finale);
  await playback.pause(600);

  for (const [order, place] of lastFirst.entries()) {
    const level = steps.filter((step) => step.dataset.place === place);
    if (place === "1") {
      for (const step of level) step.classList.add("next");
      await playback.pause(SUSPENSE_MS);
      cheer();
    } else if (!playback.skipped) {
      sound("chime", order);
    }
    for (const step of level) {
      step.classList.add("up");
      count(playback, step.querySelector("b"), 0, PLACE_MS * 0.7);
    }
    await playback.pause(place === "1" ? WINNER_MS : PLACE_MS);
  }
  finale.remove();
}
