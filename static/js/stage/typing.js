// Tells a word that is being typed from single keys, so that its letters and spaces make no move.

import { cue, on } from "./dom.js";

export const LETTER = /^\p{L}$/u;
const AFTER_A_LETTER_MS = 1000;
const AFTER_A_WORD_MS = 2000;
const WORD = 3;
/** Keys that follow each other sooner than this are typed together. */
export const WORD_GAP_MS = 500;

/** Whether the key that is going down follows closely on letters that made no move. */
export let typing = false;
/** Whether the game has moved on during those letters. */
export let interrupted = false;
let letters = 0;
let together = "";
let lastKeyTime;
let lastLetter, lastTime;

const isRecent = () =>
  letters > 0 && performance.now() - lastTime < (letters > 1 ? AFTER_A_WORD_MS : AFTER_A_LETTER_MS);

/** The letters and spaces that were typed together, if they are more than one key. */
export const typedWord = () => (new Set(together.toLowerCase().replaceAll(" ", "")).size > 1 ? together : "");

export function stopTyping() {
  letters = 0;
  together = "";
  typing = interrupted = false;
}

// On the window, to hear the keys that the guard swallows too.
addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (/^(Escape|Tab)$/.test(key) || performance.now() - lastTime > AFTER_A_WORD_MS) stopTyping();
  typing = isRecent();
  if (key !== "Shift" && key !== "Dead") {
    const isText = (LETTER.test(key) || key === " ") && !ctrlKey && !metaKey;
    const earlier = performance.now() - lastKeyTime < WORD_GAP_MS ? together : "";
    together = isText ? (earlier + key).trimStart() : "";
    lastKeyTime = performance.now();
  }
  const inAnswer = target.id === "answer" && !/^(Enter|Escape|Tab)$/.test(key);
  if (!inAnswer && (!LETTER.test(key) || ctrlKey || metaKey)) return;
  // One key pressed again and again, as to skip a spin, is not a word.
  letters = inAnswer ? WORD : letters + (!letters || key !== lastLetter);
  [lastLetter, lastTime] = [key, performance.now()];
}, true);

on("wof:frame", ({ detail: { before } }) => {
  if (before?.version !== cue().version && letters >= WORD && isRecent()) interrupted = true;
});
on("pointerdown", stopTyping);
on("submit", () => "computer" in cue() || stopTyping());
