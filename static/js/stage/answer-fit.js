// Lays a typed answer on the board as the server reads it (puzzles/answers.py), from the tiles
// that show.

import { $, $$, text } from "./dom.js";
import { capitals, keyFor } from "./letters.js";

const LIGATURES = { ẞ: "SS", Œ: "OE", Æ: "AE" };
const LONGEST_ARTICLE = 5;

/** Pencils it into the tiles, and returns the doubt about it, if there is one. */
export function pencilIn(typed, language) {
  const tiles = $$(".tile").filter((tile) => !tile.matches(".mark") || tile.textContent === "&");
  const board = tiles.map((tile) => tile.textContent);
  let fit = fitAnswer(typed, board, language);
  const article = language.optionalArticle ? Number($("#board").dataset.firstWord) : 0;
  if (fit.doubt && article && article <= LONGEST_ARTICLE) {
    const bare = fitAnswer(typed, board.slice(article), language);
    if (!bare.doubt) fit = { ...bare, tiles: [...Array(article), ...bare.tiles] };
  }
  tiles.forEach((tile, index) => {
    const { pencil, clash = false } = fit.tiles[index] ?? {};
    if (pencil && !board[index]) tile.dataset.typed = pencil;
    else delete tile.dataset.typed;
    tile.classList.toggle("clash", clash);
  });
  const count = $$(".tile:not(.mark)").length;
  $("#typed").textContent = text("typed", { typed: fit.letters, count });
  // With brackets or a slash, a right answer need not fill the tiles.
  return $$(".tile.mark").some((tile) => /[([/]/.test(tile.textContent)) ? "" : fit.doubt;
}

/**
 * `board` has "" for a blank tile, a letter for one that shows, and "&". Gives what to pencil on
 * each, the count of letters, and as `doubt` the name of a text if the answer cannot be right.
 */
export function fitAnswer(answer, board, { alphabet, and, respellings, ownCapitals }) {
  const pairs = respellings.split(" ").filter(Boolean);
  const spell = (char) => {
    const key = keyFor(char, alphabet);
    return pairs.find((pair) => pair[0] === key)?.slice(1) ?? key;
  };
  const chars = capitals(answer.replace(/[！-～]/g, (char) => char.normalize("NFKC")), ownCapitals)
    .replace(/[ẞŒÆ]/g, (char) => (alphabet.includes(char) ? char : LIGATURES[char]))
    .match(/&|(?![ºªʼʻ])\p{L}/gu) ?? [];

  // The answer spelled out, and the character that was typed at each place in it.
  let spelled = "";
  const typedAt = [];
  for (const char of chars) {
    typedAt[spelled.length] = char;
    spelled += char === "&" ? and : spell(char);
  }

  /** Each way on from a tile and a place, the likeliest first: [tile, place, pencil, clash]. */
  function* steps(tile, place) {
    const [shown, typed, letter] = [board[tile], typedAt[place], spelled[place]];
    if (shown === "&") {
      if (spelled.startsWith(and, place)) yield [tile + 1, place + and.length, ""];
      yield [tile + 1, place, ""];
    } else if (shown && letter) {
      const agrees = spelled.startsWith(spell(shown), place);
      yield [tile + 1, place + (agrees ? spell(shown).length : 1), shown, !agrees];
    } else if (shown === "" && letter) {
      if (typed && typed !== "&") yield [tile + 1, place + spell(typed).length, typed];
      yield [tile + 1, place + 1, letter];
      const pair = pairs.find((each) => spelled.startsWith(each.slice(1), place));
      if (pair) yield [tile + 1, place + pair.length - 1, pair[0]];
    }
    if (typed === "&") yield [tile, place + and.length];
  }

  const known = new Map();
  function best(tile, place) {
    const id = `${tile} ${place}`;
    if (known.has(id)) return known.get(id);
    let found;
    for (const [nextTile, nextPlace, pencil, clash = false] of steps(tile, place)) {
      const rest = best(nextTile, nextPlace);
      const cost = rest.cost + clash;
      const tiles = nextTile > tile ? [{ pencil, clash }, ...rest.tiles] : rest.tiles;
      if (!found || cost < found.cost) found = { ...rest, cost, tiles };
    }
    const spare = spelled.length - place;
    const doubt = spare ? "tooLong" : tile < board.length ? "tooShort" : "";
    // A wrong length counts for less than a clash, as an answer is short while it is typed.
    found ??= { cost: doubt ? 0.5 : 0, tiles: [], spare, doubt };
    known.set(id, found);
    return found;
  }

  const { cost, tiles, spare, doubt } = best(0, 0);
  // The server refuses an answer with no letter of the alphabet, at no cost.
  const costly = chars.some((char) => alphabet.includes(keyFor(char, alphabet)));
  return {
    tiles,
    letters: tiles.filter(({ pencil }) => pencil).length + spare,
    doubt: costly && cost ? doubt || "clash" : "",
  };
}
