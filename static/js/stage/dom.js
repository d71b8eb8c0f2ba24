export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];
export const stage = $("#stage");

/** What the server says of the frame that is showing: its version, phase, turn and so on. */
export const cue = () => $("#cue").dataset;
export const can = (action) => cue().can.split(" ").includes(action);
export const over = () => /won|quit/.test(cue().phase);

export const on = (type, listener, options) => document.addEventListener(type, listener, options);
export const emit = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));

/** The elements of a reply, not yet on the page. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}

/** Writes the version that is showing into every move form. */
export function stampForms() {
  for (const field of $$("[name=version]")) field.value = cue().version;
}

/** A plain notice across the top, or none. */
export function notify(text) {
  $("#notice span").textContent = text;
  $("#notice").hidden = !text;
}
