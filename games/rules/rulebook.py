"""Classic, Show and every house rule are values of one type."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from games.rules.money import DOLLARS
from games.rules.wedges import Wheel

STANDARD_PLAYERS = 3
PLAYERS = range(2, 7)
ROUNDS = range(1, 51)
RANDOM_WEDGES = range(6, 25)
LONGEST_NAME = 20
HIGHEST_MINIMUM = 10_000


class RoundKind(StrEnum):
    REGULAR = "regular"
    TIE_BREAK = "tie_break"  # never in a running order: it comes when the leaders are level
    BONUS = "bonus"


class Pay(StrEnum):
    """How a plain dollar wedge pays."""

    EACH_LETTER = "each_letter"
    ONCE = "once"
    ON_SPIN = "on_spin"


@dataclass(frozen=True, slots=True)
class Rulebook:
    name: str
    rounds: int
    vowel_price: int
    # The design for each round, the last one repeating. With none, each round's wheel is random.
    wheels: tuple[int, ...]
    random_wedges: int
    pay: Pay
    # The language's own six, rather than some of the puzzle's consonants.
    fixed_bonus_letters: bool
    # The bonus wheel is spun first and its award stays sealed, rather than spun after a win.
    envelopes: bool
    one_bonus_try: bool
    bonus_seconds: int | None
    bonus: bool = True
    listed: bool = False  # the puzzles come in their list's order
    every_puzzle: bool = False  # the rounds were counted to use up the list
    minimum: int = 0  # the least that a solver banks
    own_wheel: Wheel = ()  # for every round, in place of `wheels`
    currency: str = DOLLARS

    @property
    def has_house_rules(self) -> bool:
        return self != RULEBOOKS[self.name]

    @property
    def running_order(self) -> tuple[RoundKind, ...]:
        return (RoundKind.REGULAR,) * self.rounds + (RoundKind.BONUS,) * self.bonus

    @property
    def puzzles_needed(self) -> int:
        return len(self.running_order)

    @property
    def repeats_puzzles(self) -> bool:
        """Whether a skip or a tie-break may bring back a puzzle once the deck is used up."""
        return not (self.listed or self.every_puzzle)

    def for_puzzles(self, count: int) -> Self:
        """With as many rounds as play this many puzzles, the bonus among them."""
        return replace(self, rounds=self.rounds + count - self.puzzles_needed, every_puzzle=True)

    def kind_of_round(self, number: int) -> RoundKind | None:
        return self.running_order[number - 1] if number <= self.puzzles_needed else None

    def design_for(self, round_number: int) -> int | None:
        return self.wheels[min(round_number, len(self.wheels)) - 1] if self.wheels else None


CLASSIC = Rulebook(
    name="classic",
    rounds=4,
    vowel_price=100,
    wheels=(),
    random_wedges=24,
    pay=Pay.EACH_LETTER,
    fixed_bonus_letters=False,
    envelopes=False,
    one_bonus_try=True,
    bonus_seconds=None,
)

SHOW = Rulebook(
    name="show",
    rounds=4,
    vowel_price=250,
    wheels=(1, 2, 3, 4),
    random_wedges=24,
    pay=Pay.EACH_LETTER,
    fixed_bonus_letters=True,
    envelopes=True,
    one_bonus_try=False,
    bonus_seconds=30,
)

RULEBOOKS = {rulebook.name: rulebook for rulebook in (CLASSIC, SHOW)}
