// Closes a confirmation dialog once its move would no longer do what it was opened for.

import { $$, can, cue, on } from "./dom.js";

on("wof:frame", ({ detail: { before } }) => {
  if (!before || before.version === cue().version) return;
  for (const dialog of $$("[data-action]:popover-open")) {
    const { action } = dialog.dataset;
    // Undo reaches back past the computers' moves, to the last that a person made.
    const changed = action === "undo" ? !("computer" in before) : cue().sounds.includes("round");
    if (!can(action) || (changed && action !== "quit")) dialog.hidePopover();
  }
});
