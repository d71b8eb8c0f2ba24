// The spinner uses the stage's modules, and adds the wheel dropdown and the vowel question.

import "./spinner/keyboard.js";
import { $, can, cue, on, stage } from "./stage/dom.js";
import { placeFocus } from "./stage/focus.js";
import { showFirstFrame } from "./stage/frames.js";
import { busy, holdUntilQuiet } from "./stage/guard.js";
import "./stage/moves.js";
import "./stage/screen.js";

const CONTROLS = ["#vowel", "#do-spin", "#do-finish", "#do-next", "#choices:has(button)", "#status"];
let movesUrl;
let wantedDesign;

function open(what) {
  stage.dataset.open = what;
  // Arrow keys keep the dropdown, to step through it. After a pointer's choice, Space should spin.
  $("#stage:not(.keyed) #design")?.blur();
  placeFocus(CONTROLS);
}

$("#open").addEventListener("submit", (event) => {
  event.preventDefault();
  open("buy");
});

$("#buying .back").addEventListener("click", (event) => {
  event.preventDefault();
  open("");
});

/** A design chosen during a spin goes up once the wheel has stopped. */
function mountDesign() {
  if (!wantedDesign || busy()) return;
  $("#design").value = wantedDesign;
  wantedDesign = null;
  $("#mount").requestSubmit();
}

on("change", ({ target }) => {
  if (target.id !== "design") return;
  wantedDesign = target.value;
  mountDesign();
});
on("wof:ready", mountDesign);

on("wof:frame", ({ detail: { before } }) => {
  const unmoved = !before || before.version === cue().version;
  open(unmoved && can("buy") ? stage.dataset.open : "");
});

on("wof:answered", ({ detail: { form, played } }) => {
  if (form.id === "mount" && !played) form.reset();
});

// The first move saves the spinner, and is redirected to its URL. Later moves go straight there.
on("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (!xhr.responseURL) return;
  movesUrl = xhr.responseURL;
  stage.dataset.gameUrl = new URL("..", movesUrl);
});
on("htmx:configRequest", ({ detail }) => (detail.path = movesUrl ?? detail.path));

// A dialog gives the focus back to its button, where Space would open it again.
on("toggle", (event) => {
  if (event.target.popover && !stage.matches(".keyed")) placeFocus(CONTROLS);
}, true);

on("keydown", (event) => {
  if (event.key === "Escape" && stage.dataset.open && !$(":popover-open")) open("");
});

showFirstFrame();
// The second half of a double click on Save or Play again may arrive on this page.
holdUntilQuiet();
if (stage.dataset.role === "watcher") import("./stage/live.js");
