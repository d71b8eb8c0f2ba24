"""The wedges, and which one is under the pointer."""

from collections.abc import Collection
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

# The places where the pointer can rest within a wedge: two for each third of the Million.
NOTCHES = 6
MILLION_NOTCHES = (2, 3)


class Kind(StrEnum):
    DOLLARS = "dollars"
    BANKRUPT = "bankrupt"
    LOSE_A_TURN = "lose_a_turn"
    MYSTERY = "mystery"
    EXPRESS = "express"
    MILLION = "million"
    WILD = "wild"
    GIFT = "gift"
    PRIZE = "prize"
    NAMED_PRIZE = "named_prize"  # on a wheel of one's own: a reward that is no money
    ENVELOPE = "envelope"


class TokenLife(Enum):
    BANKED = auto()  # if its holder solves this round; lost otherwise
    KEPT_IF_SOLVED = auto()  # for the rest of the game; lost otherwise
    KEPT_UNTIL_SPENT = auto()


class WedgeRule(NamedTuple):
    ends_turn: bool = False
    bankrupts: bool = False
    safe_notches: Collection[int] = range(NOTCHES)  # on any other, it is Bankrupt
    offers_choice: bool = False  # after a hit, in the phase of the same name
    token: TokenLife | None = None  # taken by a hit
    returns: bool = False  # once claimed, it is back with the next puzzle


WEDGE_RULES = {
    Kind.DOLLARS: WedgeRule(),
    Kind.ENVELOPE: WedgeRule(),
    Kind.BANKRUPT: WedgeRule(ends_turn=True, bankrupts=True),
    Kind.LOSE_A_TURN: WedgeRule(ends_turn=True),
    Kind.MYSTERY: WedgeRule(offers_choice=True, returns=True),
    Kind.EXPRESS: WedgeRule(offers_choice=True),
    Kind.MILLION: WedgeRule(token=TokenLife.KEPT_IF_SOLVED, safe_notches=MILLION_NOTCHES),
    Kind.WILD: WedgeRule(token=TokenLife.KEPT_UNTIL_SPENT),
    Kind.GIFT: WedgeRule(token=TokenLife.BANKED),
    Kind.PRIZE: WedgeRule(token=TokenLife.BANKED),
    Kind.NAMED_PRIZE: WedgeRule(token=TokenLife.BANKED, returns=True),
}
TOKENS = frozenset(kind for kind, rule in WEDGE_RULES.items() if rule.token)


class Wedge(NamedTuple):
    kind: Kind
    dollars: int = 0  # what a letter pays; on a bonus wheel, the award
    worth: int = 0  # what its token adds to a total
    prize: str = ""


Wheel = tuple[Wedge, ...]

BANKRUPT = Wedge(Kind.BANKRUPT)
LOSE_A_TURN = Wedge(Kind.LOSE_A_TURN)
MYSTERY = Wedge(Kind.MYSTERY, 1000)
EXPRESS = Wedge(Kind.EXPRESS, 1000)
MILLION = Wedge(Kind.MILLION, 500)
WILD = Wedge(Kind.WILD, 500)
GIFT = Wedge(Kind.GIFT, 500, worth=1000)
ENVELOPE = Wedge(Kind.ENVELOPE)


def dollars(amount: int) -> Wedge:
    return Wedge(Kind.DOLLARS, amount)


def named_prize(name: str, dollars: int) -> Wedge:
    return Wedge(Kind.NAMED_PRIZE, dollars, prize=name)


def random_pointer(wheel: Wheel, rng: Random) -> int:
    """A notch, counted clockwise from the first wedge's leading edge. All are equally likely."""
    return rng.randrange(len(wheel) * NOTCHES)


def wedge_at(wheel: Wheel, pointer: int) -> Wedge:
    index, notch = divmod(pointer, NOTCHES)
    wedge = wheel[index]
    return wedge if notch in WEDGE_RULES[wedge.kind].safe_notches else BANKRUPT


def without(wheel: Wheel, claimed: Collection[Kind], prize: str | None = None) -> Wheel:
    """The claimed wedges, or just those with this prize, become the plain dollars they paid."""
    return tuple(
        dollars(wedge.dollars) if wedge.kind in claimed and prize in (None, wedge.prize) else wedge
        for wedge in wheel
    )
