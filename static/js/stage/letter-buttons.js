// The buttons beside an answer's field, which type the letters that a keyboard may lack.

import { $, on } from "./dom.js";

const BUTTON = ".letter-buttons button";

// The field keeps the focus, so that an on-screen keyboard stays as it is.
on("mousedown", (event) => event.target.matches(BUTTON) && event.preventDefault());

on("click", ({ target }) => {
  if (!target.matches(BUTTON)) return;
  const field = $(`#${target.parentElement.dataset.field}`);
  field.setRangeText(target.textContent, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input"));
  if (!matchMedia("(pointer: coarse)").matches) field.focus();
});
