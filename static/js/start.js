// Keeps the start page's controls at the real values of the game that is chosen.

const form = document.getElementById("start");
const { bank, occasion } = form.elements;
const usual = JSON.parse(document.getElementById("usual-values").textContent);
const { kidsBank } = form.querySelector("[data-kids-bank]").dataset;
const firstBank = bank.value;
const CARDS = { phones: "phones_rules", alone: "alone_rules" };
let isBankChosen = false;

const chosenGame = () => form.elements[CARDS[occasion.value] ?? "rules"].value;

function showUsualValues() {
  const values = { ...usual[chosenGame()] };
  if (form.elements.list && chosenGame() === "everyone") {
    values.rounds = form.elements.rounds.querySelector("[value=all]").text;
  }
  for (const [name, text] of Object.entries(values)) {
    const field = form.elements[name];
    const [leftAlone, ...others] = field.options ?? [];
    if (leftAlone) leftAlone.text = text;
    else field.placeholder = text;
    for (const option of others) option.hidden = option.text === text && !option.selected;
  }
}

form.addEventListener("change", ({ target }) => {
  isBankChosen ||= target === bank;
  showUsualValues();
  if (kidsBank && !isBankChosen && target.matches(".game-card input, [name=occasion]")) {
    bank.value = chosenGame() === "little_ones" ? kidsBank : firstBank;
  }
});
addEventListener("pageshow", showUsualValues);
