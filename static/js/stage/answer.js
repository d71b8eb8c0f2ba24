// "Buy a vowel" and "Solve" open in place. A typed answer is pencilled into the board, and one that
// cannot be right is asked about before it is sent.

import { $, $$, can, cue, on, roundIsTimed, showHint, stage, text } from "./dom.js";
import { enableOnOwnTurn, placeFocus } from "./focus.js";
import { busy, holdUntilQuiet, swallow } from "./guard.js";
import { isCurrent, whenCurrent } from "./moves.js";

const field = $("#answer");
const { form } = field;
/** A phone's field is always there, and what is typed in it outlasts the turn. */
const onPhone = form.id === "lock-in";
const inBonus = () => cue().phase === "bonus_solve";
const boardShape = () => $$(".tiles > *").map((cell) => cell.tagName).join();
let shape = boardShape();
let askedAbout;
let lastTry = "";
let pencilIn, fetching;

/** Fetched when the field first opens. If that fails, answers are sent as they are. */
async function fetchFit() {
  fetching ??= import("./answer-fit.js").catch(() => null);
  pencilIn = (await fetching)?.pencilIn ?? (() => "");
  pencil();
}

export function open(what) {
  // A guess that was left there is replaced by typing, and kept by an arrow key.
  const reopened = what === "solve" && stage.dataset.open !== what && !onPhone;
  stage.dataset.open = what;
  if (what === "solve" && !fetching) fetchFit();
  withdrawQuestion();
  pencil();
  placeFocus();
  if (reopened && !$("#spoken:focus")) field.select();
}

/** Returns the doubt about the answer, if there is one. */
function pencil() {
  return pencilIn?.(onPhone || stage.dataset.open === "solve" ? field.value : "", field.dataset);
}

function withdrawQuestion() {
  askedAbout = null;
  form.classList.remove("doubted");
  showHint("");
}

field.oninput = () => {
  if (!fetching) fetchFit();
  withdrawQuestion();
  pencil();
};

/** Opens Solve with the start of an answer. */
export function openWith(typed) {
  open("solve");
  field.value = typed;
  pencil();
}

// In the capture phase, to come before htmx.
on("submit", (event) => {
  if (event.target !== form) return;
  const answer = field.value;
  const doubt = !roundIsTimed() && pencil();
  if (!pencilIn && !roundIsTimed()) {
    swallow(event);
    fetchFit().then(() => form.requestSubmit());
  } else if (busy() && (answer === askedAbout || !answer.trim())) {
    // A double press is not a reply to the question, nor a new try.
    swallow(event);
    holdUntilQuiet();
  } else if (doubt && answer !== askedAbout) {
    swallow(event);
    askedAbout = answer;
    form.classList.add("doubted");
    showHint(text(doubt), text(/\d/.test(answer) ? "spellOrSend" : "mendOrSend"));
    field.focus();
    holdUntilQuiet();
  } else if (roundIsTimed() && !isCurrent()) {
    swallow(event);
    field.value = "";
    pencil();
    whenCurrent(() => can("solve") && roundIsTimed() && sendTry(answer));
  }
}, true);

/** Sends a try that had to wait, and leaves what has been typed since. */
function sendTry(answer) {
  const typedSince = field.value;
  field.value = answer;
  form.requestSubmit();
  field.value = typedSince;
  pencil();
}

// In the bonus round, the next try is typed while this one is on its way.
on("htmx:beforeSend", ({ target }) => {
  if (target !== form || !inBonus()) return;
  [lastTry, field.value] = [field.value, ""];
  open("solve");
});

on("wof:answered", ({ detail: { form: sent, played } }) => {
  if (sent === form && !played && inBonus()) field.value ||= lastTry;
  if (played && !inBonus() && sent === form && onPhone) {
    field.value = "";
    field.blur();
  }
  if (played && !inBonus() && (sent === form || sent.id === "buy")) open("");
  pencil();
});

$("#open").addEventListener("submit", (event) => {
  event.preventDefault();
  open(event.submitter.value);
});

for (const back of $$("#hands .back")) {
  back.addEventListener("click", (event) => {
    event.preventDefault();
    open("");
  });
}

on("wof:frame", ({ detail: { before } }) => {
  enableOnOwnTurn();
  const { phase, turn, sounds, version } = cue();
  const moved = before && before.version !== version;
  const newPuzzle = shape !== boardShape() || sounds.includes("round");
  const sameTurn = !moved || (before.turn === turn && phase !== "round_over" && !newPuzzle);
  shape = boardShape();
  if (!sameTurn && !onPhone) field.value = "";
  const isAsked = inBonus() || phase === "toss_up_answer";
  const mustSolve = isAsked && moved && (before.phase !== phase || "paused" in before) && !("hosted" in stage.dataset);
  const wanted = mustSolve ? "solve" : sameTurn && stage.dataset.open;
  open(!$("#hands").disabled && wanted && can(wanted) ? wanted : "");
});
