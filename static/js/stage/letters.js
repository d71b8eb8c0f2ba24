// A typed character as a letter of the puzzle's alphabet.

const STROKED = { Ø: "O", Ł: "L", Đ: "D", Ħ: "H" };

/** `pairs` has a letter and then its capital, where the language has its own: "iİ". */
export function capitals(text, pairs = "") {
  const own = (char) => pairs.split(" ").find((pair) => pair[0] === char)?.[1] ?? char;
  return text.normalize().replace(/./gu, own).toUpperCase().normalize();
}

/** The letter of the alphabet that shows `char`, or else `char`. */
export function keyFor(char, alphabet) {
  const plain = char.normalize("NFD")[0];
  return [char, STROKED[plain] ?? plain].find((key) => alphabet.includes(key)) ?? char;
}
