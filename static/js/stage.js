// The stage's entry point. The game can be played without any of these modules.

import { $$, cue, on } from "./stage/dom.js";
import "./stage/help.js";
import "./stage/keyboard.js";
import "./stage/letter-buttons.js";
import "./stage/live.js";
import "./stage/projector.js";
import "./stage/room.js";
import "./stage/screen.js";
import { showFirstFrame } from "./stage/frames.js";

// These are fetched only by a game that needs them.
async function showClock() {
  if (cue().seconds) (await import("./stage/clock.js")).tick();
}
on("wof:frame", showClock);
on("wof:refreshed", showClock);
on("wof:frame", () => $$("#picture img").length && import("./stage/picture.js"));
on("wof:frame", () => cue().tiles && import("./stage/toss-up.js"));
on("wof:frame", () => $$(".ticks").length && import("./stage/ticks.js"));

on("submit", async (event) => {
  if (!event.target.matches("[data-appearance]")) return;
  event.preventDefault();
  const { target, submitter } = event;
  (await import("./stage/appearance.js")).send(target, submitter);
});
on("focusin", ({ target }) => target.matches(".field") && import("./stage/viewport.js"));

if (matchMedia("(pointer: coarse)").matches) import("./stage/phone-keyboard.js");

// A `<link data-late="address">` is fetched once the game is under way, ahead of what needs it.
function fetchLateStyles() {
  for (const link of $$("[data-late]:not([href])")) link.href = link.dataset.late;
}
on("htmx:beforeSend", fetchLateStyles);
on("wof:frame", ({ detail }) => detail.before && fetchLateStyles());

showFirstFrame();
if (document.activeElement.matches(".field")) import("./stage/viewport.js");
