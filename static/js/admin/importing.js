// The import pages: choices that must be previewed, and a count while a long list is written.

import { keepMeaningsApart } from "../columns.js";

const SECOND = 1000;
const { bank, name } = document.querySelector(".puzzles-page").elements;
const preview = document.querySelector("#preview");

function askForNameIfNew() {
  name.closest(".form-row").classList.toggle("hidden", Boolean(bank.value));
  name.disabled = Boolean(bank.value);
}

async function showProgress() {
  const status = document.querySelector("#progress");
  status.textContent ||= "Reading the list…";
  const reply = await fetch(preview.dataset.progress).catch(() => null);
  const { written } = reply?.ok ? await reply.json() : {};
  const total = Number(preview.dataset.new).toLocaleString("en");
  if (written) status.textContent = `Writing: ${written.toLocaleString("en")} of ${total}`;
  setTimeout(showProgress, SECOND);
}

if (bank) {
  askForNameIfNew();
  bank.addEventListener("change", askForNameIfNew);
}

preview?.addEventListener("change", ({ target }) => {
  keepMeaningsApart(target);
  // What would be added is no longer what the page shows.
  preview.elements.confirm?.remove();
  document.querySelector("#again").classList.add("default");
  document.querySelector("#progress").textContent = "Preview again to see your change.";
});

preview?.addEventListener("submit", ({ submitter }) => {
  if (submitter?.name === "confirm") setTimeout(showProgress, SECOND);
});
