// Keeps the board, the field and the clock above an on-screen keyboard. Android makes the page
// smaller for one. Safari leaves the page as it is, and only `visualViewport` tells what is left.

import { on, stage } from "./dom.js";

// No toolbar is as high as this, and every keyboard is higher.
const LEAST_KEYBOARD = 120;
const LOWEST_UPRIGHT = 480;
const LOWEST_SIDEWAYS = 280;

let field;
// Also tells when the field is hidden.
const resized = new ResizeObserver(() => requestAnimationFrame(fit));

function fit() {
  const { height, width, offsetTop, scale } = visualViewport;
  const covered = document.documentElement.clientHeight - height > LEAST_KEYBOARD;
  const low = height < (width < 560 ? LOWEST_UPRIGHT : LOWEST_SIDEWAYS);
  // Not by the focus, which a press on Submit takes: the button would move from under the finger.
  const typing = Boolean(field?.offsetParent) && scale < 1.05 && (covered || low);
  stage.classList.toggle("typing", typing);
  stage.style.setProperty("--seen-top", `${offsetTop}px`);
  stage.style.setProperty("--seen-height", `${height}px`);
}

function follow() {
  if (!document.activeElement.matches("#answer")) return;
  field = document.activeElement;
  resized.disconnect();
  resized.observe(field);
  fit();
}

visualViewport.addEventListener("resize", fit);
visualViewport.addEventListener("scroll", fit);
on("focusin", follow);
follow();
