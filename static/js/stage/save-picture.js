// Draws a game's end as one picture to keep or send: its title, its last puzzle and its podium.

import { $, stage } from "./dom.js";

const [WIDTH, HEIGHT, MARGIN] = [1200, 1500, 60];
const [MIDDLE, INNER] = [WIDTH / 2, WIDTH - 2 * MARGIN];
const FLOOR = HEIGHT - 100;
const TILE_HEIGHT = 1.25; // for a width of 1
const MOST_PLACES = 6;
const SEATS = ["coral", "marigold", "sky", "mint", "pink", "orange"];

const colour = (name) => getComputedStyle(stage).getPropertyValue(`--${name}`);

async function image(src) {
  const loading = Object.assign(new Image(), { src });
  await loading.decode();
  return loading;
}

/** A face is a head and a mood from one file, which a canvas can draw only as a whole image. */
async function faceImage(face) {
  const parts = [...face.querySelectorAll("use")].map((use) => use.getAttribute("href").split("#"));
  const file = new DOMParser().parseFromString(await (await fetch(parts[0][0])).text(), "image/svg+xml");
  const shapes = new XMLSerializer().serializeToString(file.documentElement);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320" viewBox="-8 -14 80 80"
    fill="#1b0b3a" stroke="#1b0b3a" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
    <defs>${shapes}</defs>${parts.map(([, id]) => `<use href="#${id}"/>`).join("")}</svg>`;
  return image(`data:image/svg+xml,${encodeURIComponent(svg)}`);
}

/** The steps of the end card's podium, the best in the middle. */
async function readPlaces() {
  const steps = [...$("#places").content.querySelectorAll("li")].slice(0, MOST_PLACES);
  const places = await Promise.all(steps.map(async (step, order) => ({
    name: step.querySelector("bdi").textContent,
    total: step.querySelector("b").textContent,
    place: step.querySelector(".place")?.textContent,
    share: Number(step.dataset.share),
    paint: SEATS[step.className.match(/seat-(\d)/)?.[1] ?? order],
    face: step.querySelector(".face") && (await faceImage(step.querySelector(".face"))),
  })));
  return places.reduce((row, place, order) => (order % 2 ? [place, ...row] : [...row, place]), []);
}

/** Centred, and smaller if it would be wider than `room`. */
function write(pen, text, x, y, size, room, paint) {
  pen.font = `800 ${size}px Rubik, sans-serif`;
  const fitting = Math.min(size, (size * room) / pen.measureText(text).width);
  pen.font = `800 ${fitting}px Rubik, sans-serif`;
  pen.fillStyle = colour(paint);
  pen.fillText(text, x, y);
}

function box(pen, x, y, width, height, radius, paint) {
  pen.fillStyle = colour(paint);
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function drawBackdrop(pen) {
  box(pen, 0, 0, WIDTH, HEIGHT, 0, "night");
  pen.fillStyle = colour("plum");
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 15) {
    pen.beginPath();
    pen.moveTo(MIDDLE, FLOOR);
    pen.arc(MIDDLE, FLOOR, 2 * HEIGHT, angle, angle + Math.PI / 30);
    pen.fill();
  }
}

/** The rows of words that give the largest tiles in this room, and the width of a tile. */
function wrap(answer, width, height) {
  const words = answer.split(" ");
  let best = { size: 0 };
  for (let most = 1; most <= answer.length; most++) {
    const rows = [];
    for (const word of words) {
      if (rows.length && `${rows.at(-1)} ${word}`.length <= most) rows.push(`${rows.pop()} ${word}`);
      else rows.push(word);
    }
    const size = Math.min(150, width / Math.max(...rows.map((row) => row.length)), height / rows.length / TILE_HEIGHT);
    if (size >= best.size) best = { rows, size };
  }
  return best;
}

function drawPuzzle(pen, { board, category, hint, language }, photo, top, bottom) {
  const clue = [category, hint].filter(Boolean).join(" · ");
  box(pen, MARGIN, top, INNER, bottom - top, 36, "amber");
  box(pen, MARGIN + 12, top + 12, INNER - 24, bottom - top - 24, 26, "cell");
  if (clue) write(pen, clue, MIDDLE, bottom - 58, 40, INNER - 80, "cream");
  const height = bottom - top - (clue ? 140 : 80);
  const lowerCase = getComputedStyle($(".tile")).textTransform === "lowercase";
  const answer = lowerCase ? board.toLocaleLowerCase(language) : board;
  const { rows, size } = wrap(answer, INNER - 80, photo ? height * 0.25 : height);
  const tilesHeight = rows.length * size * TILE_HEIGHT;
  if (photo) {
    const room = height - tilesHeight - 20;
    const scale = Math.min((INNER - 80) / photo.width, room / photo.height);
    const [wide, high] = [photo.width * scale, photo.height * scale];
    pen.drawImage(photo, MIDDLE - wide / 2, top + 40 + (room - high) / 2, wide, high);
  }
  const firstRow = top + 40 + (height - tilesHeight) / (photo ? 1 : 2);
  rows.forEach((row, down) => [...row].forEach((char, across) => {
    if (char === " ") return;
    const [x, y] = [MIDDLE + (across - row.length / 2) * size, firstRow + down * size * TILE_HEIGHT];
    box(pen, x + size * 0.04, y + size * 0.04, size * 0.92, size * (TILE_HEIGHT - 0.08), size * 0.1, "cream");
    write(pen, char, x + size / 2, y + size * 0.66, size * 0.85, size * 0.85, "night");
  }));
}

function drawPodium(pen, places, top) {
  const width = Math.min(340, INNER / places.length);
  const faceSize = Math.min(190, width);
  places.forEach(({ name, total, place, share, paint, face }, order) => {
    const x = MIDDLE + (order + 0.5 - places.length / 2) * width;
    const height = 130 + share * (FLOOR - top - 130 - 250);
    const y = FLOOR - height;
    box(pen, x - width / 2 + 8, y, width - 16, height, [22, 22, 0, 0], paint);
    if (face) pen.drawImage(face, x - faceSize / 2, y - 62 - faceSize, faceSize, faceSize);
    write(pen, name, x, y - 32, 48, width - 16, "cream");
    write(pen, total, x, y + (place ? 98 : 70), place ? 44 : 72, width - 40, "night");
    if (!place) return;
    box(pen, x - 27, y + 12, 54, 54, 27, "night");
    write(pen, place, x, y + 41, 38, 44, "cream");
  });
}

async function draw(game) {
  const [places, photo] = await Promise.all([readPlaces(), game.picture && image(game.picture)]);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = Object.assign(canvas.getContext("2d"), { textAlign: "center", textBaseline: "middle" });
  const day = new Date().toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  const podiumTop = !game.board ? 300 : photo ? 950 : 740;
  drawBackdrop(pen);
  write(pen, game.title || "Wheel of !Fortune", MIDDLE, 100, 92, INNER, "marigold");
  if (game.board) drawPuzzle(pen, game, photo, 180, podiumTop - 10);
  drawPodium(pen, places, podiumTop);
  box(pen, 0, FLOOR, WIDTH, HEIGHT - FLOOR, 0, "grape");
  write(pen, game.title ? `Wheel of !Fortune · ${day}` : day, MIDDLE, FLOOR + 52, 36, INNER, "cream");
  return canvas;
}

/** Downloads it, and shows it: a phone with no HTTPS has no share sheet, but can hold a picture. */
export async function save() {
  const dialog = $("#saved-picture");
  const [link, send] = [dialog.querySelector("[download]"), dialog.querySelector(".send")];
  const game = await (await fetch(`${stage.dataset.gameUrl}state.json`)).json();
  const canvas = await draw(game);
  const blob = await new Promise((done) => canvas.toBlob(done));
  const files = [new File([blob], `${game.title || "Wheel of !Fortune"}.png`, { type: blob.type })];
  URL.revokeObjectURL(link.href);
  Object.assign(link, { href: URL.createObjectURL(blob), download: files[0].name });
  dialog.querySelector("img").src = canvas.toDataURL();
  send.hidden = !navigator.canShare?.({ files });
  // Closing the share sheet rejects the promise.
  send.onclick = () => navigator.share({ files }).catch(() => {});
  dialog.showPopover();
  link.click();
}
