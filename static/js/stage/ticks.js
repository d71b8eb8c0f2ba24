// On paper, the keys 1 to 6 tick the teams that had the answer.

import { $, on } from "./dom.js";
import { settings } from "./settings.js";

on("keydown", (event) => {
  // By its place, as a French keyboard needs Shift for a digit.
  const number = /^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1];
  const isCommand = event.ctrlKey || event.metaKey || event.altKey;
  if (!number || !settings.shortcuts || isCommand || event.repeat) return;
  if (!$(":popover-open, .field:focus")) $(`#tick-${number - 1}`)?.click();
});
