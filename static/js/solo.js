// Solo's entry point. One screen plays, so it follows no stream. It can be played without this.

import { $, $$, can, cue, on, showHint, text } from "./stage/dom.js";
import { pencilIn } from "./stage/answer-fit.js";
import { showFirstFrame } from "./stage/frames.js";
import { busy, swallow } from "./stage/guard.js";
import "./stage/letter-buttons.js";
import { capitals, keyFor } from "./stage/letters.js";
import { isCurrent } from "./stage/moves.js";
import "./stage/screen.js";
import { settings } from "./stage/settings.js";
import "./stage/viewport.js";

const field = $("#answer");
const byTouch = matchMedia("(pointer: coarse)").matches;
let askedAbout;

field.addEventListener("input", () => {
  askedAbout = null;
  showHint("");
  pencilIn(field.value, field.dataset);
});

// An answer that cannot be right would cost a chance, so it is asked about once.
on("submit", (event) => {
  if (event.target !== field.form) return;
  const doubt = pencilIn(field.value, field.dataset);
  if (doubt && askedAbout !== field.value) {
    swallow(event);
    askedAbout = field.value;
    showHint(text(doubt), text("mendOrSend"));
  }
}, true);

// The field keeps the focus, so that an on-screen keyboard does not move the button from under a finger.
on("mousedown", (event) => event.target.closest("#solve .primary, #do-spin") && event.preventDefault());

on("htmx:beforeSend", () => {
  showHint("");
  if (byTouch && can("spin") && !field.form.matches(".htmx-request")) field.blur();
});

// The last letter of a pick sends it.
on("change", ({ target }) => {
  if (!target.matches("[form=pick]")) return;
  const [consonants, vowels] = cue().picks.split(" ").map(Number);
  const isVowel = target.parentElement.matches(".vowel");
  const ofItsKind = $$(`.key${isVowel ? ".vowel" : ":not(.vowel)"} :checked`).filter((box) => box !== target);
  if (ofItsKind.length === (isVowel ? vowels : consonants)) ofItsKind[0].checked = false;
  if ($$("#keys :checked").length === consonants + vowels) $("#pick").requestSubmit();
});

on("keydown", (event) => {
  const { key, target, repeat, ctrlKey, metaKey } = event;
  if (repeat || ctrlKey || metaKey || $(":popover-open") || !settings.shortcuts) return;
  if (key === " " && target === field && !field.value && can("spin")) {
    event.preventDefault();
    if (!busy() && isCurrent()) $("#do-spin").click();
  } else if (key.length === 1 && can("pick")) {
    const letter = keyFor(capitals(key, field.dataset.ownCapitals), field.dataset.alphabet);
    $$("[form=pick][name]").find((box) => box.value === letter)?.click();
  }
});

on("wof:frame", ({ detail: { before } }) => {
  if (before && before.version !== cue().version && !/turn|pick/.test(cue().phase)) field.value = "";
  // A wrong answer stays to be mended, and typing replaces it.
  if (cue().phase === "turn") {
    if (!byTouch || !before || cue().sounds.includes("round")) field.focus({ preventScroll: true });
    if (before) field.select();
  } else {
    ($("#do-next") ?? $("#status")).focus({ preventScroll: true });
  }
  askedAbout = null;
  pencilIn(before ? "" : field.value, field.dataset);
  if (before && cue().sounds.includes("solve")) import("./stage/confetti.js").then(({ fall }) => fall());
});

// The game's own address now shows its ending.
on("wof:settled", () => cue().phase === "over" && location.reload());

showFirstFrame();
