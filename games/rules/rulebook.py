"""Every rule set and every house rule are values of one type."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from games.rules.money import DOLLARS, POINTS
from games.rules.wedges import Wheel

STANDARD_PLAYERS = 3
PLAYERS = range(2, 7)
ROUNDS = range(1, 51)
RANDOM_WEDGES = range(6, 25)
LONGEST_NAME = 20
TURN_SECONDS = (15, 30, 60)
MINUTES = range(10, 91)
HIGHEST_MINIMUM = 10_000
TOSS_UP_VALUE = 1000
# Whoever wins this many closing toss-ups gets this much for them in all.
SWEEP, SWEEP_TOTAL = 3, 10_000


class RoundKind(StrEnum):
    REGULAR = "regular"
    TOSS_UP = "toss_up"
    FINAL_SPIN = "final_spin"
    TIE_BREAK = "tie_break"  # never in a running order: it comes when the leaders are level
    BONUS = "bonus"
    EVERYONE = "everyone"
    SOLO = "solo"


class Pay(StrEnum):
    """How a plain dollar wedge pays."""

    EACH_LETTER = "each_letter"
    ONCE = "once"
    ON_SPIN = "on_spin"


class Pace(StrEnum):
    """How fast a toss-up runs."""

    USUAL = "usual"
    SLOW = "slow"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Rulebook:
    """The defaults are Classic's."""

    name: str
    rounds: int = 4
    vowel_price: int = 100
    # The design for each round, the last one repeating. With none, each round's wheel is random.
    wheels: tuple[int, ...] = ()
    random_wedges: int = 24
    pay: Pay = Pay.EACH_LETTER
    # The language's own six, rather than some of the puzzle's consonants.
    fixed_bonus_letters: bool = False
    # The bonus wheel is spun first and its award stays sealed, rather than spun after a win.
    envelopes: bool = False
    one_bonus_try: bool = True
    bonus_seconds: int | None = None
    bonus: bool = True
    listed: bool = False  # the puzzles come in their list's order
    every_puzzle: bool = False  # the rounds were counted to use up the list
    until_right: bool = False  # in Solo, missed puzzles come round again at the end
    minimum: int = 0  # the least that a solver banks
    own_wheel: Wheel = ()  # for every round, in place of `wheels`
    currency: str = DOLLARS
    # The values of the toss-ups that come before `rounds`, and of those that come after.
    opening_toss_ups: tuple[int, ...] = ()
    closing_toss_ups: tuple[int, ...] = ()
    final_spin: bool = False
    only_toss_ups: bool = False  # each of `rounds` is one, and so is a tie-break
    everyone_answers: bool = False  # those toss-ups take sealed answers, and no buzz
    runs_itself: bool = False  # from one of those to the next
    for_children: bool = False  # its rounds are those of Little ones
    pace: Pace = Pace.USUAL
    turn_seconds: int | None = None
    minutes: int | None = None  # the time limit
    # How a list's answers are marked.
    optional_article: bool = False
    accents_count: bool = False

    @property
    def has_house_rules(self) -> bool:
        return replace(self, optional_article=False, accents_count=False) != RULEBOOKS[self.name]

    @property
    def running_order(self) -> tuple[RoundKind, ...]:
        usual = RoundKind.TOSS_UP if self.only_toss_ups else RoundKind.REGULAR
        return (
            (RoundKind.TOSS_UP,) * len(self.opening_toss_ups)
            + (RoundKind.EVERYONE if self.everyone_answers else usual,) * self.rounds
            + (RoundKind.TOSS_UP,) * len(self.closing_toss_ups)
            + (RoundKind.FINAL_SPIN,) * self.final_spin
            + (RoundKind.BONUS,) * self.bonus
        )

    @property
    def last_round(self) -> int:
        """The number of the round before the bonus. Rounds of every kind are counted."""
        toss_ups = len(self.opening_toss_ups) + len(self.closing_toss_ups)
        return self.rounds + toss_ups + self.final_spin

    @property
    def has_toss_ups(self) -> bool:
        return self.only_toss_ups or bool(self.opening_toss_ups or self.closing_toss_ups)

    @property
    def takes_wheel_rules(self) -> bool:
        """Whether its wheel, its prices and its bonus round can be changed."""
        return not (self.only_toss_ups or self.for_children)

    @property
    def puzzles_needed(self) -> int:
        return self.last_round + self.bonus

    @property
    def repeats_puzzles(self) -> bool:
        """Whether a skip or a tie-break may bring back a puzzle once the deck is used up."""
        return not (self.listed or self.every_puzzle)

    def for_puzzles(self, count: int) -> Self:
        """With as many rounds as play this many puzzles, the bonus among them."""
        return replace(self, rounds=self.rounds + count - self.puzzles_needed, every_puzzle=True)

    def ending_after(self, number: int) -> Self:
        """Without the rounds that follow this one, other than the bonus."""
        opening = self.opening_toss_ups[:number]
        rounds = min(self.rounds, number - len(opening))
        return replace(
            self,
            opening_toss_ups=opening,
            rounds=rounds,
            closing_toss_ups=self.closing_toss_ups[: number - len(opening) - rounds],
            final_spin=self.final_spin and number >= self.last_round,
        )

    def after_opening(self, number: int) -> int:
        """A round's number if the opening toss-ups are not counted."""
        return number - len(self.opening_toss_ups)

    def place_in_sweep(self, number: int) -> int | None:
        """Which of the closing toss-ups this round is, from 0."""
        place = self.after_opening(number) - self.rounds - 1
        return place if 0 <= place < len(self.closing_toss_ups) else None

    def toss_up_value(self, number: int) -> int:
        if number <= len(self.opening_toss_ups):
            return self.opening_toss_ups[number - 1]
        place = self.place_in_sweep(number)
        return TOSS_UP_VALUE if place is None else self.closing_toss_ups[place]

    def kind_of_round(self, number: int) -> RoundKind | None:
        return self.running_order[number - 1] if number <= self.puzzles_needed else None

    def design_for(self, round_number: int) -> int | None:
        nth = max(self.after_opening(round_number), 1)
        return self.wheels[min(nth, len(self.wheels)) - 1] if self.wheels else None


CLASSIC = Rulebook(name="classic")

SHOW = Rulebook(
    name="show",
    vowel_price=250,
    wheels=(1, 2, 3, 4),
    fixed_bonus_letters=True,
    envelopes=True,
    one_bonus_try=False,
    bonus_seconds=30,
)

PRIME_TIME = replace(
    SHOW,
    name="prime_time",
    opening_toss_ups=(1000, 2000),
    rounds=3,
    closing_toss_ups=(2000,) * SWEEP,
    final_spin=True,
    minimum=1000,
)

QUICKFIRE = replace(SHOW, name="quickfire", rounds=10, only_toss_ups=True, bonus=False)

EVERYONE = replace(QUICKFIRE, name="everyone", everyone_answers=True)

LITTLE_ONES = replace(
    CLASSIC, name="little_ones", for_children=True, vowel_price=0, bonus=False, currency=POINTS
)

RULEBOOKS = {
    rulebook.name: rulebook
    for rulebook in (CLASSIC, SHOW, PRIME_TIME, QUICKFIRE, EVERYONE, LITTLE_ONES)
}
