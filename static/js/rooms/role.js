// Acts on a change to this browser's standing: its role, seat or name, the room, the next game.

import { stage } from "../stage/dom.js";

const { role, gameUrl } = stage.dataset;

export async function standingChanged(before, now) {
  const changed = (name) => before[name] !== now[name];
  // The desk has its role by its key, and finds the next game by itself.
  if (role !== "host" && now.next) location.replace(now.next);
  else if (role !== "host" && ["role", "seat", "name"].some(changed)) {
    location.replace(`${gameUrl}?was=${role}`);
  } else if (role !== "watcher") {
    if (changed("rearranged")) (await import("./code.js")).refresh();
    if (changed("claims")) (await import("./claims.js")).offer();
  }
}
