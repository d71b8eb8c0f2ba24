"""The wheels: random ones, Show's five designs, and the two bonus wheels."""

from random import Random

from games.rules import wedges
from games.rules.refusals import Refused, Why
from games.rules.rulebook import RANDOM_WEDGES
from games.rules.wedges import BANKRUPT, LOSE_A_TURN, Kind, Wedge, Wheel, dollars
from puzzles.reasons import gettext_noop

TOP_DOLLAR = 2500
TOP_ENVELOPE = 100_000

# For a wheel of one's own.
MOST_ON_A_WEDGE = 99_999
LONGEST_PRIZE = 40

# Clockwise. The first four follow fans' records of the TV format; the fifth is ours.
DESIGNS = {
    1: "2500 Wild 900 700 600 650 Gift 700 Million 600 550 500"
    " 600 BK 650 850 700 LT 800 Prize 650 500 900 BK",
    2: "3500 Wild 900 700 Mystery 650 Gift 700 Million 600 550 500"
    " 600 BK 650 850 Mystery LT 800 Prize 650 500 900 BK",
    3: "3500 Wild 900 Express 600 650 Gift 700 Million 600 550 500"
    " 600 BK 650 850 700 LT 800 500 650 500 900 BK",
    4: "5000 500 900 700 600 650 500 700 500 600 550 500"
    " 600 BK 650 850 700 LT 800 500 650 500 900 BK",
    5: "7500 BK 750 Mystery 550 950 Wild 600 LT 800 Express 500"
    " 1500 Million 650 Mystery 850 550 Gift 700 BK 900 Prize 600",
}

NAMED_WEDGES = {
    "BK": BANKRUPT,
    "LT": LOSE_A_TURN,
    "Mystery": wedges.MYSTERY,
    "Express": wedges.EXPRESS,
    "Million": wedges.MILLION,
    "Wild": wedges.WILD,
    "Gift": wedges.GIFT,
}

PRIZES = {
    gettext_noop("Balloon Safari"): 9000,
    gettext_noop("Island Holiday"): 12_000,
    gettext_noop("Night Train Tour"): 7500,
    gettext_noop("Treehouse"): 8000,
    gettext_noop("Home Cinema"): 6000,
    gettext_noop("Glacier Cruise"): 11_000,
}

GRAND_PRIZES = {
    gettext_noop("Camper Van"): 48_000,
    gettext_noop("Sailing Boat"): 52_000,
    gettext_noop("World Tour"): 44_000,
    gettext_noop("Log Cabin"): 60_000,
    gettext_noop("Sports Car"): 56_000,
    gettext_noop("Observatory"): 42_000,
}


def random_wheel(size: int, rng: Random) -> Wheel:
    penalties = [BANKRUPT, LOSE_A_TURN]
    penalties += rng.choices(penalties, k=max(2, size // 8) - 2)
    money = [dollars(TOP_DOLLAR)]
    money += [dollars(rng.randrange(300, 901, 50)) for _ in range(size - len(penalties) - 1)]
    rng.shuffle(money)
    # Each penalty follows a different dollar wedge, so no two can touch.
    after = dict(zip(rng.sample(range(len(money)), len(penalties)), penalties, strict=True))
    wheel = []
    for index, wedge in enumerate(money):
        wheel += [wedge, after[index]] if index in after else [wedge]
    start = rng.randrange(size)
    return (*wheel[start:], *wheel[:start])


def designed_wheel(design: int, rng: Random) -> Wheel:
    prize, worth = rng.choice(list(PRIZES.items()))
    named = NAMED_WEDGES | {"Prize": Wedge(Kind.PRIZE, 500, worth, prize)}
    return tuple(named.get(word) or dollars(int(word)) for word in DESIGNS[design].split())


def check_own_wheel(wheel: Wheel) -> None:
    """Raise Refused unless a game can be played on it."""
    if len(wheel) not in RANDOM_WEDGES:
        least, most = RANDOM_WEDGES[0], RANDOM_WEDGES[-1]
        raise Refused(Why.WHEEL_SIZE(least=least, most=most, count=len(wheel)))
    for number, wedge in enumerate(wheel, 1):
        if not 0 <= wedge.dollars <= MOST_ON_A_WEDGE:
            raise Refused(Why.WEDGE_AMOUNT(number=number, most=f"{MOST_ON_A_WEDGE:,}"))
        if wedge.kind is Kind.NAMED_PRIZE and not 0 < len(wedge.prize) <= LONGEST_PRIZE:
            raise Refused(Why.PRIZE_NAME(number=number, most=LONGEST_PRIZE))
    if all(wedge.kind is not Kind.DOLLARS for wedge in wheel):
        raise Refused(Why.WHEEL_NEEDS_AN_AMOUNT())


def award_wheel(rng: Random) -> Wheel:
    awards = [dollars(amount) for amount in rng.sample(range(5000, 25_001, 2500), 4)]
    awards += _awards(dict(rng.sample(list(PRIZES.items()), 2)))
    return tuple(rng.sample(awards, len(awards)))


def envelope_wheel(rng: Random) -> Wheel:
    amounts = [40_000] * 14 + [45_000, 50_000, 75_000, TOP_ENVELOPE]
    awards = [*map(dollars, amounts), *_awards(GRAND_PRIZES)]
    return tuple(rng.sample(awards, len(awards)))


def _awards(prizes: dict[str, int]) -> list[Wedge]:
    return [Wedge(Kind.PRIZE, worth, prize=prize) for prize, worth in prizes.items()]
