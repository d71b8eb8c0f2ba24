// The animations of a new frame: tiles that turn, money that counts, and a banner.

import { $, $$, amountIn } from "./dom.js";
import { sound } from "./sound.js";

const MONEY = ".score, .total b";
// For counting down to an amount that is too small to have one.
const SEPARATOR = (10000).toLocaleString(document.documentElement.lang).replace(/\d/g, "");
// Not one for each frame: a new amount lays the whole stage out again.
const COUNTING_STEPS = 11;

export const blanks = () => $$(".tile").map((tile) => tile.matches(".blank"));
export const amounts = () => $$(MONEY).map(amountIn);

export async function turnTiles(playback, wereBlank, allAtOnce) {
  const tiles = $$(".tile").filter((tile, index) => wereBlank[index] && tile.matches(".letter"));
  if (!tiles.length) return;
  const step = Math.min(allAtOnce ? 50 : 330, 1500 / tiles.length);
  tiles.forEach((tile, order) => {
    tile.style.setProperty("--order", order);
    tile.style.setProperty("--step", `${step}ms`);
    tile.classList.toggle("turning", !playback.skipped);
  });
  await playback.pause(300);
  for (const order of tiles.keys()) {
    if (!allAtOnce && !(order && playback.skipped)) sound("chime", order);
    await playback.pause(step);
  }
  await playback.pause(300);
  for (const tile of tiles) tile.classList.remove("turning");
}

export const countMoney = (playback, before) =>
  Promise.all($$(MONEY).map((element, index) => count(playback, element, before[index], 1100)));

export function count(playback, element, from, ms) {
  const to = amountIn(element);
  if (from === to) return null;
  // Only the digits change: the currency and the separator are the server's.
  const written = element.textContent;
  const separator = written.match(/\d(\D)\d/)?.[1] ?? SEPARATOR;
  return playback.tween(ms, (time) => {
    const share = Math.floor(time * COUNTING_STEPS) / COUNTING_STEPS;
    const amount = String(Math.round(from + (to - from) * share));
    const grouped = amount.replace(/\B(?=(\d{3}){1,6}$)/g, separator);
    const text = time < 1 ? written.replace(/\d(.*\d)?/, grouped) : written;
    if (text !== element.textContent) element.textContent = text;
  });
}

export async function showBanner(playback) {
  const moment = $("#moment");
  if (!moment?.firstElementChild) return;
  moment.classList.add("on");
  await playback.pause(1700);
  moment.classList.remove("on");
}

export async function flipCard(playback) {
  const card = $(".card");
  await playback.tween(1500, (time) => (card.style.rotate = `y ${810 * time ** 2}deg`));
}
