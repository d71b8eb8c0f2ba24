// Lays a typed answer on the board as the server reads it (puzzles/answers.py), from the tiles
// that show.

import { capitals, keyFor } from "./letters.js";

const LIGATURES = { ẞ: "SS", Œ: "OE", Æ: "AE" };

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
