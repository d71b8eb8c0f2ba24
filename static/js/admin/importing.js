// The import pages: choices that must be previewed, and a count while a long list is written.

import { keepMeaningsApart } from "../columns.js";

const SECOND = 1000;
const { bank, name } = document.querySelector(".puzzles-page").elements;
const preview = document.querySelector("#preview");
const status = document.querySelector("#saving");

function askForNameIfNew() {
  name.closest(".form-row").classList.toggle("hidden", Boolean(bank.value));
  name.disabled = Boolean(bank.value);
}

async function showProgress() {
  const reply = await fetch(preview.dataset.progress).catch(() => null);
  const { written } = reply?.ok ? await reply.json() : {};
  const [done, total] = [written, preview.dataset.new].map((count) =>
    Number(count).toLocaleString(document.documentElement.lang),
  );
  const { reading, writing } = status.dataset;
  status.textContent = written ? writing.replace("{done}", done).replace("{total}", total) : reading;
  setTimeout(showProgress, SECOND);
}

// Cells are saved as they are typed. A new reading waits for the button: it may take seconds.
function waitForPreview(event) {
  if (!event.target.closest(".reading-options")) return;
  event.stopPropagation();
  keepMeaningsApart(event.target);
  for (const button of preview.querySelectorAll("#confirm, #update")) button.remove();
  document.querySelector("#again").classList.add("default");
  status.textContent = status.dataset.stale;
}

if (bank) {
  askForNameIfNew();
  bank.addEventListener("change", askForNameIfNew);
}

preview?.addEventListener("input", waitForPreview, { capture: true });

preview?.addEventListener("submit", ({ submitter }) => {
  if (submitter?.matches("#confirm, #update")) setTimeout(showProgress, SECOND);
});
