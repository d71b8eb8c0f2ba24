// Posts a form in the background whenever it changes, and updates it from the reply: the same
// page, rendered again. Buttons named "do" go the same way. Any other button leaves the page.

import { keepMeaningsApart } from "../columns.js";
import { Idiomorph } from "../vendor/idiomorph-0.8.0.js";

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 3000;

const tidy = (text) => text.trim().replace(/\s+/g, " ");
const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const isTypedInto = (element) => element.type === "text" || element.type === "textarea";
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

const callbacks = {
  beforeNodeMorphed: (old, fresh) => !(old.isEqualNode(fresh) || old.hasAttribute?.("data-keep")),
  // `update` sets the typed values itself, and only where they differ, so that the caret stays.
  beforeAttributeUpdated: (name, element) =>
    name !== "open" && !(name === "value" && isTypedInto(element)),
};

/** Shows the server's values, except in fields that were changed again since `sent`. */
function update(form, fresh, sent) {
  const [typed, stored] = [new FormData(form), new FormData(fresh)];
  Idiomorph.morph(form, fresh, { callbacks });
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
  // Button presses that the server has not answered. Each has an id, so that it is done only once.
  const presses = [];
  let waiting = 0;
  let timer = null;
  let hasFailed = false;

  function say(state) {
    if (!status) return;
    status.className = state;
    status.textContent = status.dataset[state] ?? "";
  }

  function post(press = {}, keepalive = false) {
    const body = changedData(form);
    for (const [name, value] of Object.entries(press)) body.set(name, value);
    return fetch(form.action, { method: "POST", body, keepalive, headers: { "HX-Request": "true" } });
  }

  async function send() {
    const [sent, press] = [new FormData(form), presses[0]];
    const reply = await post(press).catch(() => null);
    const text = await reply?.text().catch(() => null);
    const fresh = new DOMParser().parseFromString(text ?? "", "text/html").getElementById(form.id);
    if (fresh) update(form, fresh, sent);
    waiting -= 1;
    const mustRetry = typeof text !== "string" || reply.status >= 500 || reply.status === 429;
    // With 409 the typing was saved, and the page says why the press was not carried out.
    hasFailed = mustRetry || !fresh || !(reply.ok || reply.status === 409);
    if (mustRetry) {
      say("failed");
      return saveLater(RETRY_MS);
    }
    if (press) presses.shift();
    if (presses.length > waiting) save();
    if (hasFailed) say("refused");
    else if (!waiting && !timer) say(reply.ok ? "saved" : "");
  }

  function save(action) {
    if (action) presses.push({ do: action, press: Math.random().toString(36).slice(2) });
    clearTimeout(timer);
    timer = null;
    waiting += 1;
    return (queue = queue.then(send));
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
    if (!waiting && !presses.length) {
      clearTimeout(timer);
      timer = null;
      hasFailed = false;
      return;
    }
    // Earlier saves and presses must arrive before this one.
    event.preventDefault();
    if (!waiting) save();
    while (waiting) await queue;
    if (!presses.length) setTimeout(() => form.requestSubmit(button?.isConnected ? button : null));
  });

  function saveBeforeLeaving(event) {
    if (timer || waiting) post({}, true).catch(() => {});
    if (hasFailed || presses.length > 1) event.preventDefault();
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
