// Queues frames from the server and animates each, so that no result shows before the wheel stops.

import * as animations from "./animations.js";
import { $, $$, cue, emit, notify, parse, stage, stampForms } from "./dom.js";
import { hold, holdUntilQuiet, release } from "./guard.js";
import { Playback, skipAll } from "./playback.js";
import { setBrisk } from "./settings.js";
import { sound } from "./sound.js";
import * as wheel from "./wheel.js";

const queue = [];
const shown = new Map($$("[hx-swap-oob]").map((part) => [part.id, part.outerHTML]));
export const firstParts = [...shown.values()].join("");
let newest = Number(cue().version);
let tiles = Number(cue().tiles);
let expected, timedVersion;

/** When the clock ends, by `performance.now()`. At first it counts from the navigation. */
export let clockEndsAt = cue().seconds * 1000;

/** The newest version that has arrived, though it may not be showing yet. */
export const newestVersion = () => newest;
export const framesWaiting = () => queue.length > 0;

/** Our own move is on its way: its playback can be skipped before it has begun. */
export function expectFrame() {
  skipAll();
  expected = new Playback();
}

export const receive = (html) => receiveParts(parse(html));

export function receiveParts(elements) {
  const parts = new Map(elements.map((part) => [part.id, part]));
  const version = Number(parts.get("cue").dataset.version);
  const refusal = parts.get("status")?.querySelector(".refusal");
  // A refusal is shown even if the stream has brought a newer frame first.
  notify(refusal && version < newest ? refusal.textContent : "");
  // A toss-up's tiles turn within one version, and wait for no animation.
  const { tiles: turned, phase } = parts.get("cue").dataset;
  if (version < newest || (version === newest && turned < tiles && !refusal)) return;
  tiles = Number(turned);
  if (/toss_up(_answer)?$/.test(phase)) skipAll();
  // A frame can only arrive late, so of one version's frames the earliest end is the truest.
  const endsAt = performance.now() + parts.get("cue").dataset.seconds * 1000;
  clockEndsAt = version === timedVersion ? Math.min(clockEndsAt || endsAt, endsAt) : endsAt;
  timedVersion = version;
  // A mover gets each frame twice, and a change to the room brings one too.
  const again = version === newest && !refusal;
  if (!again && (version > newest + 1 || queue.length > 2)) skipAll();
  queue.push({ parts, again, follows: version === newest + 1 });
  newest = version;
  if (queue.length === 1) playQueue();
}

/** Ask for the game as it stands. */
export async function catchUp() {
  const reply = await fetch(stage.dataset.gameUrl, {
    headers: { "HX-Request": "true" },
    signal: AbortSignal.timeout(4000),
  });
  if (!reply.ok) throw new Error(`The server answered ${reply.status}.`);
  receive(await reply.text());
}

export function showFirstFrame() {
  stage.classList.add("scripted");
  wheel.rest();
  emit("wof:frame", {});
  emit("wof:settled");
  if (newest > 1) return;
  const playback = new Playback();
  animations.showBanner(playback).then(() => playback.skip());
}

async function playQueue() {
  while (queue.length) {
    const frame = queue[0];
    try {
      if (frame.follows) await play(frame);
      else if (frame.again) refreshParts(frame);
      else show(frame);
    } catch (error) {
      reportError(error);
      show(frame);
    }
    setBrisk(false);
    release("animation");
    queue.shift();
  }
  emit("wof:settled");
}

async function play(frame) {
  const playback = expected ?? new Playback();
  if (queue.length > 2) playback.skip();
  const [before, next] = [{ ...cue() }, frame.parts.get("cue").dataset];
  const sounds = next.sounds.split(" ").filter(Boolean);
  const blanks = sounds.includes("round") ? [] : animations.blanks();
  const amounts = animations.amounts();
  const turnTiles = () => animations.turnTiles(playback, blanks, /solve|win/.test(next.sounds));
  const won = next.phase === "won";

  // In Everyone answers the clock is running, and allows for a spin of this length.
  setBrisk(next.phase === "everyone" || ("computer" in before && !/solve|win|round/.test(next.sounds)));
  hold("animation");
  if ("spun" in next) await wheel.land(playback, Number(next.angle));
  if (before.phase === "mystery" && /token|bankrupt/.test(next.sounds)) {
    await animations.flipCard(playback);
  }
  sounds.filter((name) => name !== "win").forEach((name) => sound(name));
  if ("spun" in next) await wheel.callOut(playback, next);
  if (won) {
    // The answer and the award come first, then the winner.
    const finale = import("./finale.js").catch(() => null);
    wheel.goBack();
    swap(frame.parts, ["board", "moment"]);
    await turnTiles();
    await animations.showBanner(playback);
    await (await finale)?.countPlaces(playback, frame.parts.get("card"));
  }
  show(frame);
  release("animation");

  // The banner of a Bankrupt would only repeat its call-out.
  const calledOut = $("#moment p")?.classList.contains(next.spunPaint);
  await Promise.all([
    animations.countMoney(playback, amounts),
    !won && !calledOut && turnTiles().then(() => animations.showBanner(playback)),
  ]);
  playback.skip();
}

function show({ parts }) {
  const [before, next] = [{ ...cue() }, parts.get("cue").dataset];
  const ours = expected && !("computer" in before);
  const newControls = next.phase !== before.phase && !("computer" in next);
  // A press that was meant for the screen before must not land on this one.
  if (next.turn !== before.turn || (newControls && !ours)) holdUntilQuiet();
  expected = null;
  swap(parts, [...parts.keys()]);
  stampForms();
  wheel.rest();
  emit("wof:frame", { before });
}

/** For the version that is showing: a refusal, the focus and what is being typed stay. */
function refreshParts({ parts }) {
  const refused = shown.get("status").includes('class="refusal"');
  swap(parts, [...parts.keys()].filter((id) => id !== "status" || !refused));
  emit("wof:refreshed");
}

/** Parts that have not changed stay, so that they keep their focus and checked boxes. */
function swap(parts, ids) {
  const changed = ids.filter((id) => $(`#${id}`) && shown.get(id) !== parts.get(id).outerHTML);
  for (const id of changed) shown.set(id, parts.get(id).outerHTML);
  htmx.swap(stage, changed.map((id) => shown.get(id)).join(""), { swapStyle: "none" });
}
