import { bell, brass, drum, pitch, tone } from "./synth.js";

// Each tile of a call rings a step higher.
const CHIMES = ["C6", "D6", "E6", "G6", "A6", "C7"];

const run = (out, notes, gap, level) =>
  notes.split(" ").forEach((note, index) => bell(out, note, index * gap, level));

export const effects = {
  peg(out) {
    const click = { hertz: 1700, glideTo: 500, wave: "triangle", attack: 0.001 };
    tone(out, { seconds: 0.035, level: 0.22, ...click });
  },

  chime(out, order = 0) {
    bell(out, CHIMES[Math.min(order, CHIMES.length - 1)]);
  },

  miss(out) {
    const buzzer = { wave: "square", level: 0.13 };
    tone(out, { hertz: pitch("D3"), seconds: 0.18, bright: 700, ...buzzer });
    tone(out, { at: 0.17, hertz: pitch("Ab2"), seconds: 0.4, bright: 600, ...buzzer });
  },

  bankrupt(out) {
    ["F4", "D4", "B3"].forEach((note, index) => brass(out, note, index * 0.2, 0.22, 0.09));
    const sinking = { hertz: pitch("Ab3"), glideTo: 55, wave: "sawtooth", bright: 800 };
    tone(out, { at: 0.6, seconds: 0.9, level: 0.18, ...sinking });
    drum(out, 1.4);
  },

  buzz(out) {
    brass(out, "A4 E5 A5", 0, 0.3, 0.08);
    bell(out, "A6", 0, 0.2);
  },

  token(out) {
    run(out, "E6 G#6 B6 E7 B6 E7", 0.06, 0.1);
  },

  express(out) {
    brass(out, "D4 F4 A4", 0, 0.22);
    brass(out, "D4 F4 A4", 0.3, 0.7);
  },

  round(out) {
    run(out, "F5 A5 C6 G6", 0.11, 0.13);
  },

  solve(out) {
    brass(out, "F4 A4", 0, 0.14);
    brass(out, "G4 Bb4", 0.15, 0.14);
    brass(out, "F4 A4 C5 F5", 0.3, 0.9, 0.045);
    bell(out, "F6", 0.3, 0.12);
  },

  win(out) {
    run(out, "F5 A5 C6 F6 A6 C7 F7", 0.06, 0.1);
    drum(out, 0);
  },

  clock(out, hurry = false) {
    tone(out, { hertz: pitch(hurry ? "A5" : "D5"), wave: "triangle", seconds: 0.12, level: 0.2 });
  },
};
