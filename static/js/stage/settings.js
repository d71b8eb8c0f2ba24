// The menu's switches, remembered by this browser.

import { $$, emit, stage } from "./dom.js";

const KEY = "wof-settings";
// Phones and the desk are silent by default, as the stage plays the same sounds.
const audible = !/seat|host/.test(stage.dataset.role);
export const settings = { effects: audible, music: audible, quick: false, shortcuts: true };

try {
  Object.assign(settings, JSON.parse(localStorage.getItem(KEY)));
} catch {
  // Storage is blocked, so the defaults serve.
}

/** What every duration is multiplied by. */
export const pace = () => (settings.quick ? 0.4 : 1);
export const motionIsOff = () => document.hidden || matchMedia("(prefers-reduced-motion)").matches;

for (const box of $$("[data-setting]")) {
  box.checked = settings[box.dataset.setting];
  box.addEventListener("change", () => {
    settings[box.dataset.setting] = box.checked;
    stage.style.setProperty("--pace", pace());
    emit("wof:settings");
    try {
      localStorage.setItem(KEY, JSON.stringify(settings));
    } catch {
      // Storage is blocked or full, so the switch lasts as long as the page.
    }
  });
}
stage.style.setProperty("--pace", pace());
for (const part of $$(".needs-script")) part.hidden = false;
