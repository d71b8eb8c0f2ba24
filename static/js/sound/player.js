import { effects } from "./effects.js";
import { theme } from "./theme.js";

const LEVELS = { effects: 1, music: 0.6 };
// Or an iPhone's silent switch mutes the game.
if (navigator.audioSession) navigator.audioSession.type = "playback";
const audio = new AudioContext();
// Sounds overlap, and their sum must not clip.
const limiter = new DynamicsCompressorNode(audio, { threshold: -8, ratio: 12 });
limiter.connect(audio.destination);

const channels = {};
for (const [name, gain] of Object.entries(LEVELS)) {
  channels[name] = new GainNode(audio, { gain });
  channels[name].connect(limiter);
}

export const resume = () => audio.resume();

export function play(channel, name, detail) {
  (effects[name] ?? theme)(channels[channel], detail);
}

/** A switch that goes off silences what is playing, too. */
export function mute(switches) {
  for (const name in LEVELS) channels[name].gain.value = switches[name] ? LEVELS[name] : 0;
}
