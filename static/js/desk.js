// The host's desk follows the public stream, and fetches the host-only parts after each frame.

import "./stage.js";
import { keepCorrectionFields } from "./desk/corrections.js";
import { $, $$, cue, on, parse, stage, stampForms } from "./stage/dom.js";
import { placeFocus } from "./stage/focus.js";
import { holdUntilQuiet } from "./stage/guard.js";

const RETRY_MS = 2000;
const address = $("#cover").action;
const ownFields = () => $$("#own-fields .field");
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
  const fetched = new Map(parse(html).map((part) => [part.id, part]));
  const newRound = fetched.get("offers").dataset.round !== $("#offers").dataset.round;
  // The offers are drawn anew each time, and must not shift under the host's finger.
  if (!newRound && !newOffers) fetched.delete("offers");
  else if (fetched.get("offers").childElementCount) holdUntilQuiet();
  // The server's fields hold a puzzle that was undone. What the host is typing comes first.
  if (!newRound || ownFields().some((field) => field.value)) fetched.delete("own-fields");
  keepCorrectionFields(fetched);
  shown.delete("offers");
  shown.delete("own-fields");
  const parts = [...fetched.values()].filter(
    (part) => part.hasAttribute("hx-swap-oob") && part.outerHTML !== shown.get(part.id),
  );
  for (const { id, outerHTML } of parts) shown.set(id, outerHTML);
  htmx.swap(stage, parts.map((part) => part.outerHTML).join(""), { swapStyle: "none" });
  stampForms();
}

$("#cover .button").addEventListener("click", (event) => {
  event.preventDefault();
  const covered = stage.classList.toggle("covered");
  document.cookie = `wof_cover=${Number(covered)}; path=/; samesite=lax`;
  // Or the Space that was meant to spin would press this again, and show the room the answer.
  if (event.detail) placeFocus();
});

$("#find").addEventListener("submit", (event) => {
  event.preventDefault();
  refresh(`?${new URLSearchParams(new FormData(event.target))}`);
});

on("wof:answered", ({ detail: { form, played } }) => {
  if (!played) $("#status").scrollIntoView({ block: "nearest" });
  else if (form.id === "own-puzzle") for (const field of ownFields()) field.value = "";
});

on("wof:frame", ({ detail: { before } }) => before && refresh());
on("wof:refreshed", () => cue().phase === "toss_up" && refresh());
on("wof:room", () => refresh());
