// "Buy a vowel" and "Solve" open in place, and a typed answer is pencilled into the board.

import { $, $$, can, cue, on, stage } from "./dom.js";
import { enableOnOwnTurn, placeFocus } from "./focus.js";

const field = $("#answer");
const plain = (letter) => letter.normalize("NFD")[0];

export function open(what) {
  stage.dataset.open = what;
  pencil();
  placeFocus();
}

function pencil() {
  const solving = stage.dataset.open === "solve";
  const spelled = field.value.normalize().toUpperCase().replaceAll("Œ", "OE").replaceAll("Æ", "AE");
  const typed = (solving && spelled.match(/\p{L}/gu)) || [];
  const tiles = $$(".tile:not(.mark)");
  tiles.forEach((tile, index) => {
    const [letter, shown] = [typed[index], tile.textContent];
    if (letter && !shown) tile.dataset.typed = letter;
    else delete tile.dataset.typed;
    tile.classList.toggle("clash", Boolean(letter && shown) && plain(letter) !== plain(shown));
  });
  $("#typed").textContent = `${typed.length} of ${tiles.length} letters`;
}

field.addEventListener("input", pencil);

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

on("wof:answered", ({ detail: { form, played } }) => {
  if (!played || form.id === "move") return;
  if (form.id === "solve") field.value = "";
  if (cue().phase !== "bonus_solve") stage.dataset.open = "";
  if (form.id === "solve" || form.id === "buy") open(stage.dataset.open);
});

on("wof:frame", ({ detail: { before } }) => {
  enableOnOwnTurn();
  const { phase, turn } = cue();
  const sameTurn = !before || (before.turn === turn && phase !== "round_over");
  if (!sameTurn) field.value = "";
  const mine = !$("#hands").disabled;
  const begins = before && before.phase !== phase;
  const mustSolve = phase === "bonus_solve" && begins && !("hosted" in stage.dataset);
  const wanted = mustSolve ? "solve" : sameTurn && stage.dataset.open;
  open(mine && wanted && can(wanted) ? wanted : "");
});
