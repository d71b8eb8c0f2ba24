"""What sets Easy, Normal and Hard apart."""

from typing import NamedTuple

from games.rules.state import Level


class Skill(NamedTuple):
    vocabulary: int | None  # it knows this many of the commonest words, or all of them
    slips: float  # the share of its early calls that ignore the board
    solves_from: float  # the share of tiles that must show before it solves
    sure_at: float  # how likely an answer must be for it to solve
    nerve: int  # the dollars that it must expect to gain before it takes a risk
    bonus_tries: int
    buzzes_from: float  # the share of a toss-up's tiles that must turn before it buzzes
    buzzes_at: float  # how likely an answer must be for it to buzz
    reaction: tuple[float, float]  # the least and most seconds to its buzz


SKILLS = {
    Level.EASY: Skill(
        vocabulary=2_000,
        slips=0.9,
        solves_from=0.9,
        sure_at=0.7,
        nerve=500,
        bonus_tries=2,
        buzzes_from=0.75,
        buzzes_at=0.6,
        reaction=(1.8, 2.6),
    ),
    Level.NORMAL: Skill(
        vocabulary=8_000,
        slips=0.35,
        solves_from=0.75,
        sure_at=0.7,
        nerve=250,
        bonus_tries=4,
        buzzes_from=0.5,
        buzzes_at=0.45,
        reaction=(1.3, 2.1),
    ),
    Level.HARD: Skill(
        vocabulary=None,
        slips=0.0,
        solves_from=0.0,
        sure_at=0.8,
        nerve=0,
        bonus_tries=6,
        buzzes_from=0.3,
        buzzes_at=0.4,
        reaction=(0.8, 1.4),
    ),
}
