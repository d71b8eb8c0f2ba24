// A game's stream may end with it, so for a while its phones and its desk poll for the next game.

import { on, over } from "../stage/dom.js";

const EVERY_MS = 3000;
const GIVE_UP_MS = 15 * 60 * 1000;

export function pollForNextGame(ask) {
  let timer;
  const wait = (until) => {
    clearTimeout(timer);
    if (document.hidden || !over() || Date.now() > until) return;
    timer = setTimeout(() => ask().then(() => wait(until)), EVERY_MS);
  };
  const begin = () => wait(Date.now() + GIVE_UP_MS);
  on("wof:frame", begin);
  on("wof:room", begin);
  on("visibilitychange", begin);
  begin();
}
