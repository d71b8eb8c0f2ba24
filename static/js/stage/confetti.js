import { stage } from "./dom.js";
import { motionIsOff, pace } from "./settings.js";

const PIECES = 120;
const between = (low, high) => low + Math.random() * (high - low);

export async function fall() {
  if (motionIsOff()) return;
  const sky = document.createElement("div");
  sky.className = "confetti";
  stage.append(sky);
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = sky.appendChild(document.createElement("i"));
    piece.className = `seat-${index % 6}`;
    piece.style.left = `${between(0, 100)}%`;
    const axis = `1, ${between(-1, 1)}, 1`;
    const transform = [`rotate3d(${axis}, 0deg)`, `rotate3d(${axis}, ${between(700, 1500)}deg)`];
    const translate = ["0 0", `${between(-12, 12)}vw 110vh`];
    const timing = { duration: between(2200, 4000) * pace(), delay: between(0, 900) * pace() };
    return piece.animate({ transform, translate }, { ...timing, easing: "ease-in" }).finished;
  });
  await Promise.allSettled(falls);
  sky.remove();
}
