// The projector view: by itself while a host or phones do the pressing, or as the menu says.

import { $, cue, on, stage } from "./dom.js";

const POINTER_RESTS_MS = 2500;
const KEY = `wof-projector ${stage.dataset.gameUrl}`;
const large = matchMedia("(min-width: 800px) and (min-height: 500px)");
const box = $("#projector");
let chosen, timer;

function show() {
  box.checked = chosen ?? (large.matches && "remote" in cue());
  stage.classList.toggle("projector", box.checked);
}

/** The menu's choice lasts for this game in this tab: the next may need its buttons. */
function choose() {
  chosen = box.checked;
  show();
  try {
    sessionStorage.setItem(KEY, chosen);
  } catch {
    // Storage is blocked, so it lasts as long as the page.
  }
}

function showButtons() {
  stage.classList.add("pointed-at");
  clearTimeout(timer);
  timer = setTimeout(() => stage.classList.remove("pointed-at"), POINTER_RESTS_MS);
}

// A phone and the desk have no such view.
if (box) {
  try {
    chosen = JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    // Storage is blocked.
  }
  on("pointermove", showButtons);
  on("pointerdown", showButtons);
  on("wof:frame", show);
  on("wof:refreshed", show);
  large.addEventListener("change", show);
  box.addEventListener("change", choose);
}
