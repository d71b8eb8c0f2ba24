// Buzzers, and the tiles that time turns. A buzz waits for nothing: not for an animation, the guard
// or another move's reply, so it is heard on the window and sent without htmx.

import { blanks } from "./animations.js";
import { $, $$, cue, emit, notify, on, showHint, stage, text } from "./dom.js";
import { focusIsOurs } from "./focus.js";
import { receive } from "./frames.js";
import { swallow } from "./guard.js";
import { settings } from "./settings.js";
import { sound } from "./sound.js";

// The others go on pressing their keys for a moment, and must not type in the winner's answer.
const LATE_PRESS_MS = 1200;
const BUZZERS = "[form=buzz]:enabled";

const form = $("#buzz");
let sent = Promise.resolve();
let waiting = new Set();
let stoppedAt = -Infinity;
let wereBlank = blanks();

const tilesRun = () => cue().phase === "toss_up";
const isShared = () => stage.dataset.role === "table";

/** Presses on one screen go in their order, each after the reply to the one before. */
function buzz(button) {
  const seat = button.value;
  if (waiting.has(seat)) return;
  const fields = new URLSearchParams(new FormData(form));
  if (button.name) fields.set(button.name, seat);
  waiting.add(seat);
  emit("wof:buzz");
  button.classList.add("pressed");
  const mine = waiting;
  sent = sent.then(async () => {
    if (mine === waiting && (await send(fields))) waiting = new Set();
    mine.delete(seat);
    button.classList.remove("pressed");
  });
}

/** Whether the buzz stopped the tiles. */
async function send(fields) {
  try {
    const reply = await fetch(form.getAttribute("hx-post"), {
      method: "POST",
      body: fields,
      headers: { "HX-Request": "true" },
      signal: AbortSignal.timeout(8000),
    });
    const html = await reply.text();
    if (html.startsWith('<div id="cue"')) receive(html);
    else notify(text(reply.status < 500 ? "stale" : "noAnswer"));
    return reply.ok;
  } catch {
    notify(text("noAnswer"));
    return false;
  }
}

addEventListener("pointerdown", (event) => {
  const button = !event.button && event.target.closest(BUZZERS);
  if (!button) return;
  event.stopImmediatePropagation();
  buzz(button);
}, true);

// For a keyboard or a screen reader. After a pointer's press, the buzz is on its way already.
addEventListener("click", (event) => {
  const button = event.target.closest(BUZZERS);
  if (!button) return;
  swallow(event);
  if (!event.detail) buzz(button);
}, true);

addEventListener("keydown", (event) => {
  if (!settings.shortcuts || event.ctrlKey || event.metaKey || event.altKey) return;
  // By its place, as a French keyboard needs Shift for a digit.
  const number = /^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1];
  if (number && cue().phase === "toss_up_answer") {
    const isLate = performance.now() - stoppedAt < LATE_PRESS_MS && !$("#answer").value;
    // Only an answer's letters count, so no digit is missed. The key may have a letter too, as é.
    if (isLate || event.repeat || (isShared() && /\d/.test(event.key))) swallow(event);
  }
  if (!tilesRun() || event.target.closest(".field")) return;
  // Whoever presses Space means to buzz, and not to turn a tile.
  if (event.key === " " && isShared() && focusIsOurs()) {
    swallow(event);
    return showHint("", text("howToBuzz"));
  }
  const isSeat = stage.dataset.role === "seat";
  if (isSeat ? event.key !== " " || $(":popover-open") : !number) return;
  swallow(event);
  $(":popover-open")?.hidePopover();
  const button = $(isSeat ? "#do-buzz:enabled" : `${BUZZERS}[value="${number - 1}"]`);
  if (button?.offsetParent && !event.repeat) buzz(button);
}, true);

on("wof:frame", ({ detail: { before } }) => {
  if (before?.phase === "toss_up" && !tilesRun()) stoppedAt = performance.now();
  wereBlank = blanks();
});

on("wof:refreshed", () => {
  const turned = $$(".tile").filter((tile, index) => wereBlank[index] && tile.matches(".letter"));
  wereBlank = blanks();
  if (!/toss_up$|everyone$/.test(cue().phase) || !turned.length) return;
  for (const tile of turned) tile.classList.add("tossed");
  // The chime climbs as the tiles run out.
  const hidden = wereBlank.filter(Boolean).length;
  sound("chime", Math.floor((6 * cue().tiles) / (Number(cue().tiles) + hidden)));
});
