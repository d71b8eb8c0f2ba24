// Plays sounds by name. The synthesiser is fetched at the first press, as only then may it play.

import { $, cue, emit, on } from "./dom.js";
import { settings } from "./settings.js";

let player;

function play(channel, name, detail) {
  if (!settings[channel] || !player) return;
  emit("wof:sound", name);
  player.then((loaded) => loaded?.play(channel, name, detail));
}

export function sound(name, detail) {
  play("effects", name, detail);
  if (name === "win") play("music", "theme");
}

function loadPlayer() {
  if (!settings.effects && !settings.music) return;
  const first = !player;
  player ??= import("../sound/player.js").catch(() => null);
  player.then((loaded) => loaded?.resume());
  if (first && cue().version === "1") play("music", "theme");
}

on("click", loadPlayer, true);
on("keydown", loadPlayer, true);
on("wof:settings", () => {
  loadPlayer();
  player?.then((loaded) => loaded?.mute(settings));
});

if (window.speechSynthesis && $("#voice")) import("./voice.js");
