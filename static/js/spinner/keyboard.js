// Single-key shortcuts. Each presses the control that a pointer would, or says why it cannot.

import { $, $$, can, cue, on, over, showHint, stage, text } from "../stage/dom.js";
import { focusIsOurs } from "../stage/focus.js";
import { settings } from "../stage/settings.js";
import { LETTER, stopTyping, typing } from "../stage/typing.js";

/** On a layout with no Latin letters, a key counts as the one in its place. */
function nameOf({ key, code }) {
  const isOtherScript = LETTER.test(key) && !/\p{Script=Latin}/u.test(key);
  return isOtherScript ? code.replace("Key", "") : key.toUpperCase();
}

function controlFor(name) {
  if (name === "?") return $("[popovertarget=shortcuts]");
  if (name === " ") return !stage.dataset.open && $("#do-spin, #do-finish, #do-next");
  const isNamed = (control) => control.getAttribute("aria-keyshortcuts") === name;
  return $$("[aria-keyshortcuts]:enabled").find((control) => isNamed(control) && control.offsetParent);
}

function whyClosed(name) {
  if (stage.dataset.open) return text("yesOrNo");
  if (/\d/.test(name) && cue().phase === "turn") return text("spinFirst");
  if (name === "V" && can("right") && can("give_turn")) {
    return text("vowelPrice", { money: $("#note-buy").textContent });
  }
  return text("notNow");
}

on("keydown", (event) => {
  const { key, target } = event;
  if ($(":popover-open") || event.ctrlKey || event.altKey || event.metaKey) return;
  const presses = /^( |Enter)$/.test(key);
  if (presses && (event.repeat || (typing && focusIsOurs()))) return event.preventDefault();
  if (!settings.shortcuts || stage.dataset.role === "watcher") return;
  if (key === " " ? !focusIsOurs() : !LETTER.test(key) && !/^[\d?]$/.test(key)) return;
  // In the dropdown a letter would otherwise choose another wheel.
  event.preventDefault();
  if (event.repeat) return;
  if (typing && LETTER.test(key)) return showHint(text("noTyping"));
  const name = nameOf(event);
  const control = controlFor(name);
  if (control || /[VYNSWU]/.test(name)) stopTyping();
  showHint(control || over() || key === " " ? "" : whyClosed(name));
  if (!control) return;
  if (target.id === "design") target.blur();
  control.click();
});
