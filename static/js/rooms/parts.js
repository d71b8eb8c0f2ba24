// Keeps a panel or the lobby as the server has it, and sends its forms.

import { Idiomorph } from "../vendor/idiomorph-0.8.0.js";

const $ = (selector) => document.querySelector(selector);
let address;
let asked = 0;

/** The panel as the server has it now. A refused form brings one too, with the reason in it. */
export async function load(url, body) {
  const method = body ? "POST" : "GET";
  const reply = await fetch(url, { method, body, headers: { "HX-Request": "true" } });
  if (!reply.ok && reply.status !== 422) throw reply;
  if (reply.headers.has("HX-Redirect")) location.assign(reply.headers.get("HX-Redirect"));
  const template = document.createElement("template");
  template.innerHTML = await reply.text();
  return template.content.firstElementChild;
}

/** The reason for a failure. A refusal that is a whole page is opened in place of this one. */
export async function explain(failure, url, noAnswer) {
  const isOutage = failure.status === 503 && failure.headers.has("Retry-After");
  if (isOutage) return failure.text();
  if (!(failure.status < 500)) return noAnswer;
  location.assign(url);
  return "";
}

export function follow(panel, url) {
  address = url;
  panel.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter?.matches("[data-cancel]")) closeEditor();
    else refresh(event.target, event.submitter);
  });
  panel.addEventListener("click", (event) => {
    // The second click of a double click would land on Unlock, or on a button that has just appeared.
    if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
    else if (event.detail === 1 && event.target.id === "editor") closeEditor();
  });
  panel.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !$("#editor form")) return;
    event.preventDefault();
    event.stopPropagation();
    closeEditor();
  });
}

let opener;

function closeEditor() {
  $("#editor").replaceChildren();
  (document.getElementById(opener) ?? $("#room")).focus();
}

/** With a form, this sends it first. */
export async function refresh(form, button) {
  const [panel, problem] = [$("#room"), $("#room-problem")];
  if (!panel) return;
  const fields = form && new URLSearchParams(new FormData(form));
  if (button?.name) fields.append(button.name, button.value);
  const action = button?.getAttribute("formaction") ?? form?.getAttribute("action") ?? address;
  const request = form?.method === "get" ? [`${action}?${fields}`] : [action, fields];
  if (form?.matches("[data-follow]")) [address] = request;
  opener = button?.id || opener;
  const mine = ++asked;
  try {
    const fresh = await load(...request);
    if (!panel.isConnected) return;
    problem.hidden = true;
    const focused = document.activeElement;
    if (mine === asked) fresh.querySelectorAll("[data-live]").forEach(replace);
    if (form) fresh.querySelectorAll("[data-reply]").forEach(replace);
    const editor = form && ($("#editor [autofocus]") ?? $("#editor [data-cancel]"));
    if (editor) editor.focus();
    else if (!focused.isConnected) (document.getElementById(focused.id || opener) ?? panel).focus();
  } catch (failure) {
    if (!form) return;
    const reason = await explain(failure, address, panel.dataset.noAnswer);
    if ($("#editor form")) closeEditor();
    Object.assign(problem, { textContent: reason, hidden: !reason });
  }
}

/** Changes only what differs, so that a name keeps its focus and a press while others arrive. */
function replace(fresh) {
  const old = document.getElementById(fresh.id);
  if (old && fresh.id === "roster") Idiomorph.morph(old, fresh);
  else if (old && signature(old) !== signature(fresh)) old.replaceWith(fresh);
}

// A form's token is masked anew in every reply.
const signature = (part) => part.outerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
