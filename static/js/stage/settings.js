// The menu's switches, remembered by this browser.

import { $$, emit, stage } from "./dom.js";

const KEY = "wof-settings";
// Phones and the desk are silent by default, as the stage plays the same sounds.
export const audible = !/seat|audience|host/.test(stage.dataset.role);
export const settings = { effects: audible, music: audible, quick: false, shortcuts: true };

/** Only the switches that were set, as the stage and the desk share them but not their defaults. */
function stored(changes) {
  try {
    const all = { ...JSON.parse(localStorage.getItem(KEY)), ...changes };
    if (changes) localStorage.setItem(KEY, JSON.stringify(all));
    return all;
  } catch {
    // Storage is blocked or full, so a switch lasts as long as the page.
  }
}

Object.assign(settings, stored());

export function remember(name, isOn) {
  settings[name] = isOn;
  stored({ [name]: isOn });
}

let brisk = false;

/** What every duration is multiplied by. */
export const pace = () => (settings.quick ? 0.4 : brisk ? 0.5 : 1);

/** A computer's move is shown in half the time. The pauses of games/clock.py count on it. */
export function setBrisk(isOn) {
  brisk = isOn;
  stage.style.setProperty("--pace", pace());
}

export const motionIsOff = () => document.hidden || matchMedia("(prefers-reduced-motion)").matches;

for (const box of $$("[data-setting]")) {
  box.checked = settings[box.dataset.setting];
  box.addEventListener("change", () => {
    remember(box.dataset.setting, box.checked);
    stage.style.setProperty("--pace", pace());
    emit("wof:settings");
  });
}
stage.style.setProperty("--pace", pace());
for (const part of $$(".needs-script")) part.hidden = false;
