// The spinner uses the stage's modules, and adds the wheel dropdown, the vowel question and its keys.

import { $, $$, can, cue, on, stage } from "./stage/dom.js";
import { focusIsOurs, placeFocus } from "./stage/focus.js";
import { showFirstFrame } from "./stage/frames.js";
import { busy, holdUntilQuiet } from "./stage/guard.js";
import "./stage/moves.js";
import "./stage/screen.js";
import { settings } from "./stage/settings.js";

const CONTROLS = ["#vowel .button", "#choices button", "#status"];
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
  holdUntilQuiet();
  open("buy");
});

$("#buying .back").addEventListener("click", (event) => {
  event.preventDefault();
  holdUntilQuiet();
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
on("htmx:afterRequest", ({ detail: { xhr } }) => (movesUrl = xhr.responseURL || movesUrl));
on("htmx:configRequest", ({ detail }) => (detail.path = movesUrl ?? detail.path));

function controlFor(key) {
  if (key === "?") return $("[popovertarget=shortcuts]");
  if (key === " ") return focusIsOurs() && !stage.dataset.open && $("#do-spin, #do-next");
  const named = (control) => control.getAttribute("aria-keyshortcuts") === key.toUpperCase();
  return $$("[aria-keyshortcuts]").find((control) => named(control) && control.offsetParent);
}

on("keydown", (event) => {
  const { key, target } = event;
  if ($(":popover-open") || event.ctrlKey || event.altKey || event.metaKey) return;
  if (key === "Escape" && stage.dataset.open) return open("");
  if (event.repeat && /^( |Enter)$/.test(key)) return event.preventDefault();
  if (!settings.shortcuts || target.matches(".field")) return;
  const control = controlFor(key);
  // One Space too many must not press the key that the focus was left on.
  if (control || (key === " " && focusIsOurs())) event.preventDefault();
  if (control && !event.repeat) control.click();
});

showFirstFrame();
if (stage.dataset.role === "watcher") import("./stage/live.js");
