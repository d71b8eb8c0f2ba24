// The word is fetched when Peek goes down, and leaves the page when it comes up.

import { $, on, text } from "./dom.js";

const form = $("#peek");
const [button, output] = [form.querySelector("button"), form.querySelector("output")];
let holding;

async function show() {
  hide();
  const { signal } = (holding = new AbortController());
  const asking = { method: "POST", body: new FormData(form), headers: { "HX-Request": "true" }, signal };
  try {
    const reply = await fetch(form.action, asking);
    const isPlain = reply.headers.get("Content-Type").startsWith("text/plain");
    output.textContent = isPlain ? await reply.text() : text("stale");
  } catch {
    if (!signal.aborted) output.textContent = text("noAnswer");
  }
}

function hide() {
  holding?.abort();
  output.textContent = "";
}

button.addEventListener("pointerdown", show);
button.addEventListener("keydown", ({ key, repeat }) => [" ", "Enter"].includes(key) && !repeat && show());
for (const type of ["pointerup", "pointercancel", "pointerleave", "keyup", "blur"]) {
  button.addEventListener(type, hide);
}
// A long touch would open the browser's menu.
button.addEventListener("contextmenu", (event) => event.preventDefault());
form.addEventListener("submit", (event) => event.preventDefault());
on("wof:frame", hide);
