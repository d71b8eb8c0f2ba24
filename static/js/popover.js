// Popovers for a browser that has none, such as Chromium 108 or Safari 16. An open one has the class
// `popover-open`, which the static build adds to every `:popover-open` in a selector.

const STYLES = `
  :where([popover]) { position: fixed; inset: 0; z-index: 100; height: fit-content; margin: auto; overflow: auto; }
  [popover].popover-open { box-shadow: 0 0 0 100vmax var(--scrim); }`;

/** What opened each open popover, the topmost last. */
const openers = new Map();
const topmost = () => [...openers.keys()].pop();

function toggle(popover, open) {
  popover.classList.toggle("popover-open", open);
  const event = Object.assign(new Event("toggle"), { newState: open ? "open" : "closed" });
  setTimeout(() => popover.dispatchEvent(event));
}

/** Closes the popovers above the one that holds this element. */
function hideAbove(element) {
  while (openers.size && !topmost().contains(element)) hide(topmost());
}

function show(popover, button) {
  if (openers.has(popover)) return;
  hideAbove(button);
  openers.set(popover, button ?? document.activeElement);
  toggle(popover, true);
  popover.querySelector("[autofocus]")?.focus();
}

function hide(popover) {
  if (!openers.has(popover)) return;
  while (topmost() !== popover) hide(topmost());
  if (popover.contains(document.activeElement)) openers.get(popover).focus();
  openers.delete(popover);
  toggle(popover, false);
}

const targetOf = (button) => document.getElementById(button.getAttribute("popovertarget"));

function install() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  document.adoptedStyleSheets = [sheet];

  Object.defineProperties(HTMLElement.prototype, {
    popover: { get() { return this.hasAttribute("popover") ? "auto" : null; } },
    popoverTargetElement: { get() { return targetOf(this); } },
    showPopover: { value() { show(this); } },
    hidePopover: { value() { hide(this); } },
  });

  // On the window, to come after the page's own listeners, as the browser's action would.
  addEventListener("click", (event) => {
    const button = event.target.closest("[popovertarget]");
    if (!button || event.defaultPrevented || (button.form && button.type === "submit")) return;
    const popover = targetOf(button);
    const action = button.getAttribute("popovertargetaction");
    if (action ? action === "hide" : openers.has(popover)) hide(popover);
    else show(popover, button);
  });
  addEventListener("pointerup", ({ target }) => {
    if (!target.closest("[popovertarget]")) hideAbove(target);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && hide(topmost()));
}

if (!HTMLElement.prototype.showPopover) install();
