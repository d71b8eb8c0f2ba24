// The host's desk follows the public stream, and fetches the host-only parts after each frame.

import "./stage.js";
import { awaitEncore } from "./rooms/encore.js";
import { $, $$, on, parse, stage, stampForms } from "./stage/dom.js";

const RETRY_MS = 2000;
const address = $("#cover").action;
const shown = new Map();
let latestRequest = 0;

async function refresh(query = "") {
  const request = ++latestRequest;
  try {
    const reply = await fetch(address + query, { headers: { "HX-Request": "true" } });
    // The link was replaced, or "Play again" has begun the next game.
    if (reply.status === 403 || reply.redirected) return location.replace(reply.url);
    if (!reply.ok) throw reply;
    const html = await reply.text();
    if (request === latestRequest) swap(html, Boolean(query));
  } catch {
    setTimeout(() => request === latestRequest && refresh(query), RETRY_MS);
  }
}

function swap(html, newOffers) {
  // The offers are drawn anew each time, and must not shift under the host's finger.
  const hasChanged = ({ id, outerHTML, dataset }) =>
    id === "offers"
      ? newOffers || dataset.position !== $("#offers").dataset.position
      : outerHTML !== shown.get(id);
  const parts = parse(html).filter(hasChanged);
  for (const { id, outerHTML } of parts) shown.set(id, outerHTML);
  htmx.swap(stage, parts.map((part) => part.outerHTML).join(""), { swapStyle: "none" });
  stampForms();
}

$("#cover").addEventListener("submit", (event) => {
  event.preventDefault();
  const covered = stage.classList.toggle("covered");
  document.cookie = `wof_cover=${Number(covered)}; path=/; samesite=lax`;
});

$("#find").addEventListener("submit", (event) => {
  event.preventDefault();
  refresh(`?${new URLSearchParams(new FormData(event.target))}`);
});

for (const dialog of $$(".correcting")) {
  dialog.addEventListener("beforetoggle", () => {
    const contestant = $("#contestants").children[dialog.dataset.seat].dataset;
    for (const field of dialog.querySelectorAll("[data-shows]")) {
      field.value = contestant[field.dataset.shows];
    }
  });
}

on("wof:answered", ({ detail: { form, played } }) => {
  if (!played) $("#status").scrollIntoView({ block: "nearest" });
  else if (form.id === "own-puzzle") form.reset();
});

on("wof:frame", ({ detail: { before } }) => before && refresh());
on("wof:room", () => refresh());
awaitEncore(refresh);
