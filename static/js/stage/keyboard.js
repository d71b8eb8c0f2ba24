// Single-key shortcuts. Each presses the control that a pointer would, or says why it cannot.

import { open, openWith } from "./answer.js";
import { $, $$, amountIn, can, cue, on, over, roundIsTimed, showHint, stage, text } from "./dom.js";
import { focusIsOurs, placeFocus } from "./focus.js";
import { capitals, keyFor } from "./letters.js";
import { settings } from "./settings.js";
import { LETTER, WORD_GAP_MS, interrupted, stopTyping, typedWord, typing } from "./typing.js";

const MARKED_LATIN = /^[À-ɏ]$/;
const { alphabet, vowels, ownCapitals } = $("#answer").dataset;
/** The letter's button that Enter will press. */
let selected;
/** Presses a letter's button, unless another letter shows that it began a word. */
let pressTimer;

/** On the table and the desk, help takes a break instead. */
const noTimeForHelp = () => !$(".if-pause") && can("pause") && (cue().phase === "toss_up" || roundIsTimed());

/** AltGr and Option make letters; Ctrl, Alt and Meta make commands. */
function isCommand(event) {
  const makesLetter = event.getModifierState("AltGraph") || MARKED_LATIN.test(event.key);
  return event.metaKey || (event.altKey ? !makesLetter : event.ctrlKey);
}

/** The name of the text that says why this letter cannot be played now, if it cannot. */
function whyClosed(letter, key) {
  const isVowel = vowels.includes(letter);
  if ($("#hands").disabled || "computer" in cue()) return "notYourTurn";
  if ("paused" in cue()) return "noLetterNow";
  if (!key) return "notInAlphabet";
  if (key.matches(".hit, .miss")) return "calledAlready";
  if (stage.dataset.open === "buy" && !isVowel) return "isConsonant";
  if (!key.disabled) return "";
  if (cue().phase === "call") return "isVowel";
  if (!/turn|riding/.test(cue().phase)) return "noLetterNow";
  if (!isVowel || !$("#do-buy")) return can("spin") ? "spinFirst" : "noConsonants";
  const canPay = amountIn($("[aria-current] .score")) >= amountIn($("#note-buy"));
  return canPay ? "noVowels" : "vowelPrice";
}

function pressLetter(typed) {
  if (over() || stage.dataset.role === "watcher") return;
  const capital = capitals(typed, ownCapitals);
  const letter = keyFor(capital.length > 1 ? typed : capital, alphabet);
  const key = $$(".key").find((each) => each.textContent === letter);
  const values = { letter, money: $("#note-buy")?.textContent };
  const closed = whyClosed(letter, key);
  // Where an answer could be given, this may be its first letter.
  const maySolve = !stage.dataset.open && $("#do-solve:enabled");
  const advice = maySolve && typing ? text("solveFirst") : "";
  clearTimeout(pressTimer);
  if (interrupted) {
    if (!closed && !maySolve) showHint(text("interrupted"));
  } else if (typedWord() && maySolve) {
    openWith(typedWord());
  } else if (typedWord() && !can("pick") && $("#hands:enabled .key:enabled")) {
    showHint(text("oneLetter"));
  } else if (closed || advice) {
    showHint(`${closed && text(closed, values)} ${advice}`);
  } else if (maySolve) {
    selected = key;
    key.focus({ focusVisible: true });
    showHint("", text(vowels.includes(letter) ? "confirmVowel" : "confirmConsonant", values));
  } else if (key.control) {
    press(key.control);
  } else {
    pressTimer = setTimeout(() => $(":popover-open") || press(key), WORD_GAP_MS);
  }
}

function press(key) {
  stopTyping();
  showHint("");
  key.click();
}

/** By its place, as a key that cannot be pressed is no event's target. */
function explainTap({ target, clientX: x, clientY: y }) {
  if (!target.closest("#keys") || over() || stage.dataset.role === "watcher") return;
  const key = $$(".key").find((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  });
  if (!key || (key.contains(target) && !key.matches(":disabled"))) return;
  const letter = key.textContent;
  showHint(text(whyClosed(letter, key) || "buyFirst", { letter, money: $("#note-buy")?.textContent }));
}

function controlFor(key) {
  const ours = focusIsOurs();
  if (key === "?") return !noTimeForHelp() && $("[popovertarget=shortcuts]");
  if (key === "Enter" && (ours || $("[form=pick]:focus")) && can("pick")) return $("#do-pick");
  if (key === "Enter" && ours && stage.dataset.open === "solve") return $("#solve .primary, #send");
  if (stage.dataset.open || !ours) return null;
  if (key === " " && $("#do-resume")?.offsetParent) return $("#do-resume");
  if (key === " ") return $("#do-spin") ?? $("#do-next") ?? $("#do-reveal.primary");
  return key === "Enter" && $("#do-solve:enabled, #do-reveal:enabled");
}

on("keydown", (event) => {
  const { key, target } = event;
  if ($(":popover-open") || event.isComposing || /^(Shift|Alt|Control|Meta)/.test(key)) return;
  const pending = selected;
  selected = null;
  if (pending && key === "Enter") {
    event.preventDefault();
    return pending.click();
  }
  if (pending) showHint("");
  if (pending && key !== "Tab") placeFocus();
  if (key === "Escape") clearTimeout(pressTimer);
  if (key === "?" && noTimeForHelp() && !target.matches(".field")) showHint(text("noHelpNow"));
  if (key === "Escape") return stage.dataset.open ? open("") : showHint("");
  if (key === "Enter" && event.repeat && target.id === "answer") return event.preventDefault();
  if (target.matches(".field") || isCommand(event)) return;
  if (stage.dataset.open === "solve" && LETTER.test(key)) return placeFocus();

  const control = settings.shortcuts && controlFor(key);
  if (key === " " || key === "Enter") {
    // After stray letters, all that these two may do is open the answer.
    const isStray = (typing || pending) && (interrupted || control?.id !== "do-solve");
    if (isStray || event.repeat) return event.preventDefault();
  }
  if (key === "Enter" && $("#hands:enabled #keys:focus") && can("call")) showHint(text("callFirst"));
  if (!control && !(settings.shortcuts && LETTER.test(key))) return;
  event.preventDefault();
  if (event.repeat) return;
  if (control) control.click();
  else pressLetter(key);
});

on("wof:frame", () => {
  selected = null;
  clearTimeout(pressTimer);
  if (noTimeForHelp()) $("#shortcuts:popover-open")?.hidePopover();
});
on("pointerup", explainTap);
on("pointerdown", () => {
  if (selected) open("");
  clearTimeout(pressTimer);
  selected = null;
});
// A button keeps the focus from a press that slid off it, where Space would then press it.
on("pointerup", () => $("#controls :focus, button.key:focus") && placeFocus());
