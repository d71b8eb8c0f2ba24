"""A trigram model of letters, for the names and rare words that no list holds."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from puzzles.board import HIDDEN

EDGE = " "
# The weight, in occurrences, that a shorter run's chances have in those of a longer run.
SMOOTHING = 10


class LetterModel:
    """The chance of each letter after the two before it, or after fewer where one is hidden."""

    def __init__(self, words: Iterable[str], alphabet: str) -> None:
        text = EDGE + EDGE.join(words).replace("'", EDGE) + EDGE
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for (first, second, third), count in Counter(
            zip(text, text[1:], text[2:], strict=False)
        ).items():
            for run in ("", second) if second == EDGE else ("", second, first + second):
                counts[run][third] += count
        even = dict.fromkeys(alphabet + EDGE, 1 / len(alphabet + EDGE))
        self._after: dict[str, dict[str, float]] = {}
        for run in sorted(counts, key=len):
            seen, total = counts[run], counts[run].total() + SMOOTHING
            usual = self._after.get(run[1:], even)
            self._after[run] = {
                char: (seen[char] + SMOOTHING * chance) / total for char, chance in usual.items()
            }

    def frequency(self, letter: str) -> float:
        return self._after[""][letter]

    def chance(self, tiles: str, possible: str) -> float:
        """The chance that a word of unknown spelling would show as these tiles."""
        chance, run = 1.0, EDGE
        for tile in tiles.replace("'", EDGE) + EDGE:
            following = self._following(run)
            if tile == HIDDEN:
                chance, run = chance * sum(map(following.__getitem__, possible)), ""
            else:
                chance, run = chance * following[tile], run[-1:] + tile
        return chance

    def spread(self, tiles: str, at: int, possible: str) -> dict[str, float]:
        """Each letter's chance on one hidden tile, given the tiles that show beside it."""
        before, after = (
            part.replace("'", EDGE) for part in (EDGE + tiles[:at], tiles[at + 1 :] + EDGE)
        )
        before, after = before[-2:].split(HIDDEN)[-1], after[:2].split(HIDDEN)[0]
        following = self._following(before)
        weights = {letter: following[letter] for letter in possible}
        for step, char in enumerate(after):
            for letter in possible:
                run = letter + after[0] if step else before[-1:] + letter
                weights[letter] *= self._following(run)[char]
        total = sum(weights.values())
        return {letter: weight / total for letter, weight in weights.items()}

    def _following(self, run: str) -> dict[str, float]:
        return self._after.get(run) or self._following(run[1:])
