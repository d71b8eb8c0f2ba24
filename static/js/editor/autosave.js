// Posts a form in the background whenever it changes, and updates it from the reply: the same
// page, rendered again. Buttons named "do" go the same way. Any other button leaves the page.

import { keepMeaningsApart } from "../columns.js";
import { morph } from "./morph.js";

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 3000;

const tidy = (text) => text.trim().replace(/\s+/g, " ");
const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const fieldsOf = (form) => form.querySelectorAll(":is(input, select, textarea)[name]");

function differsFromItsMarkup(field) {
  if (isTicked(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.value !== (field.querySelector("[selected]") ?? field.options[0]).value;
}

/** The form's data, less the rows that still hold what the server sent. */
function changedData(form) {
  const data = new URLSearchParams(new FormData(form));
  for (const row of form.querySelectorAll("[data-row]")) {
    const prefix = `row-${row.dataset.row}-`;
    const was = [...new URLSearchParams(data.get(`${prefix}was`))];
    if (was.some(([name, text]) => data.get(prefix + name) !== text)) continue;
    for (const field of fieldsOf(row)) data.delete(field.name);
  }
  return data;
}

/** Shows the server's values, except in fields that were changed again since `sent`. */
function update(form, fresh, sent) {
  const [typed, stored] = [new FormData(form), new FormData(fresh)];
  morph(form, fresh);
  for (const field of fieldsOf(form)) {
    const [before, now, saved] = [sent, typed, stored].map((data) => data.getAll(field.name));
    const changedSince = before.join() !== now.join();
    const isSame = now.length === saved.length && tidy(now.join()) === tidy(saved.join());
    const values = changedSince || isSame ? now : saved;
    if (isTicked(field)) field.checked = values.includes(field.value);
    else if (values.length && field.value !== values[0]) field.value = values[0];
  }
}

export function autosave(form) {
  const status = form.querySelector("#saving");
  let queue = Promise.resolve();
  let waiting = 0;
  let timer = null;
  let hasFailed = false;

  function say(state) {
    if (!status) return;
    status.className = state;
    status.textContent = status.dataset[state];
  }

  function post(action, keepalive = false) {
    const body = changedData(form);
    if (action) body.set("do", action);
    return fetch(form.action, { method: "POST", body, keepalive, headers: { "HX-Request": "true" } });
  }

  async function send(action) {
    const sent = new FormData(form);
    const reply = await post(action).catch(() => null);
    const text = await reply?.text().catch(() => "");
    const fresh = new DOMParser().parseFromString(text ?? "", "text/html").getElementById(form.id);
    if (fresh) update(form, fresh, sent);
    hasFailed = !fresh || !reply.ok;
    waiting -= 1;
    if (!hasFailed) return waiting || timer || say("saved");
    const isRefused = reply?.status < 500;
    say(isRefused ? "refused" : "failed");
    if (!isRefused) saveLater(RETRY_MS);
  }

  function save(action) {
    clearTimeout(timer);
    timer = null;
    waiting += 1;
    return (queue = queue.then(() => send(action)));
  }

  function saveLater(delay) {
    clearTimeout(timer);
    timer = setTimeout(save, delay);
  }

  form.addEventListener("input", ({ target }) => {
    if (!target.name || target.matches("[data-unsaved]")) return;
    keepMeaningsApart(target);
    say("saving");
    if (isTicked(target) || target.matches("select")) save();
    else saveLater(TYPING_PAUSE_MS);
  });

  form.addEventListener("submit", async (event) => {
    const button = event.submitter;
    if (button?.name === "do") {
      event.preventDefault();
      say("saving");
      return save(button.value);
    }
    clearTimeout(timer);
    timer = null;
    hasFailed = false;
    if (!waiting) return;
    // An earlier save must not arrive after this one.
    event.preventDefault();
    while (waiting) await queue;
    setTimeout(() => form.requestSubmit(button?.isConnected ? button : null));
  });

  function saveBeforeLeaving(event) {
    if (timer || waiting) post("", true).catch(() => {});
    if (hasFailed) event.preventDefault();
  }

  addEventListener("beforeunload", saveBeforeLeaving);
  // Posting an unchanged form fetches what another tab, or this one as it reloaded, has saved.
  document.addEventListener("visibilitychange", (event) =>
    document.hidden ? saveBeforeLeaving(event) : save(),
  );
  const [arrival] = performance.getEntriesByType("navigation");
  const isTypedIn = [...fieldsOf(form)].some(differsFromItsMarkup);
  if (isTypedIn || arrival?.type !== "navigate") saveLater(TYPING_PAUSE_MS);
  return save;
}
