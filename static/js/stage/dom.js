if (!document.body.showPopover) import("../popover.js");

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];
export const stage = $("#stage");

/** What the server says of the frame that is showing: its version, phase, turn and so on. */
export const cue = () => $("#cue").dataset;
export const can = (action) => cue().can.split(" ").includes(action);
export const over = () => /won|quit/.test(cue().phase);
export const roundIsTimed = () => "seconds" in cue() && !("turnClock" in cue());
/** A game that is over may still be undone, until it is final. */
export const isFinal = () => "final" in cue();
export const amountIn = (element) => Number(element.textContent.replace(/\D/g, ""));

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

/**
 * A translated text from the `#texts` template, with each `{name}` filled in. One with a `count` is
 * there in its forms for 1, 2 and 5, which between them have every plural of our languages.
 */
export function text(name, values = {}) {
  const plurals = new Intl.PluralRules(document.documentElement.lang);
  const form = [1, 2].find((n) => plurals.select(n) === plurals.select(values.count)) ?? 5;
  const sentence = $("#texts").content.getElementById("count" in values ? name + form : name);
  return sentence.textContent.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

/** A plain notice across the top, or none. */
export function notify(message) {
  $("#notice span").textContent = message;
  $("#notice").hidden = !message;
}

let status, hint;

/** The page's own words in the status line. Without them, it has the server's again. */
export function showHint(reason, prompt) {
  if (hint?.isConnected) hint.replaceWith(status);
  if (!reason && !prompt) return;
  status = $("#status p");
  hint = status.cloneNode(true);
  Object.assign(hint.querySelector("span"), { className: "refusal", textContent: reason });
  if (prompt) hint.querySelector("strong").textContent = prompt;
  const { length } = hint.textContent;
  hint.className = length > 140 ? "longer" : length > 105 ? "long" : "";
  status.replaceWith(hint);
}
