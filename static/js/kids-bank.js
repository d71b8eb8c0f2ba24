// Choosing Little ones chooses the Kids bank too, unless a bank has been chosen by hand.

const [bank, rules] = ["id_bank", "id_rules"].map((id) => document.getElementById(id));
const kids = document.querySelector("[data-bank]").dataset.bank;
const first = bank?.value;
let byHand = false;

bank?.addEventListener("change", () => (byHand = true));
rules.addEventListener("change", () => {
  if (kids && !byHand) bank.value = rules.value === "little_ones" ? kids : first;
});
