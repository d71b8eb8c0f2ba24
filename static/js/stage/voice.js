// Reads the clue and the solved answer aloud. A voice that is not on the device would send the text
// to another site, so only local ones are used, and with none there is no button.

import { $, $$, cue, on, stage } from "./dom.js";
import { audible, remember, settings } from "./settings.js";

// A voice says an emoji's name, which may be the answer.
const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\u200d\ufe0f\u20e3]/gu;
const button = $("#voice");
// Little ones has a switch of its own, so that it starts on whatever the other games chose.
const forChildren = "children" in button.dataset;
const setting = forChildren ? "childrensVoice" : "voice";
const { language } = button.dataset;
let lastRead;

const isOn = () => settings[setting] ?? (forChildren && audible);
const isSolved = () => $(".tile") && !$(".tile.blank");
const clue = () => $$("#clue > *").map((part) => part.textContent.replace(EMOJI, "").trim());

function localVoice() {
  const speaks = (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language;
  const voices = speechSynthesis.getVoices().filter(speaks);
  const own = (voice) => voice.lang.replace("_", "-") === navigator.language;
  return voices.find((voice) => voice.default) ?? voices.find(own) ?? voices[0];
}

function say(sentences) {
  const voice = localVoice();
  speechSynthesis.cancel();
  if (!voice || !isOn()) return;
  for (const sentence of sentences.filter(Boolean)) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(utterance, { voice, lang: voice.lang, rate: forChildren ? 0.85 : 1 });
    // A browser may refuse to speak before the page's first press.
    utterance.onerror = ({ error }) => error === "not-allowed" && (lastRead = null);
    speechSynthesis.speak(utterance);
  }
}

async function readAloud() {
  if (!isSolved()) return say(clue());
  const reply = await fetch(`${stage.dataset.gameUrl}state.json`).catch(() => null);
  const board = reply?.ok && (await reply.json()).board;
  // In small letters, as a voice may spell out capitals.
  if (board && !board.includes("_")) say([board.toLocaleLowerCase(language)]);
}

function readWhatIsNew() {
  const showing = isSolved() ? "the answer" : `${$("#round").textContent} ${clue()} ${$$(".tile").length}`;
  if (showing === lastRead || button.hidden || !isOn() || cue().phase === "quit") return;
  lastRead = showing;
  readAloud();
}

function refresh() {
  button.hidden = !localVoice();
  button.setAttribute("aria-pressed", isOn());
  readWhatIsNew();
}

button.addEventListener("click", ({ detail }) => {
  remember(setting, !isOn());
  speechSynthesis.cancel();
  lastRead = null;
  refresh();
  // Or the next Space would press this again, and not spin.
  if (detail) button.blur();
});
on("click", ({ target }) => {
  if (target.closest("#clue, #picture")) lastRead = null;
  readWhatIsNew();
});
on("keyup", readWhatIsNew);
on("wof:frame", readWhatIsNew);
speechSynthesis.onvoiceschanged = refresh;
addEventListener("pagehide", () => speechSynthesis.cancel());
refresh();
