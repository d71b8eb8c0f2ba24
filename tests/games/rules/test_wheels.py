from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from games.rules import SHOW
from games.rules.rulebook import RANDOM_WEDGES
from games.rules.wedges import BANKRUPT, LOSE_A_TURN, NOTCHES, Kind, random_pointer, wedge_at
from games.rules.wheels import award_wheel, designed_wheel, envelope_wheel, random_wheel
from tests.games.rules.table import Table

SPINS = 100_000
PENALTIES = (BANKRUPT, LOSE_A_TURN)
SHORT = {Kind.BANKRUPT: "BK", Kind.LOSE_A_TURN: "LT"}
# Written out again on purpose: a slip in either copy fails the test.
SHOW_WHEELS = [
    "2500 Wild 900 700 600 650 Gift 700 Million 600 550 500 600 BK 650 850 700 LT 800 Prize"
    " 650 500 900 BK",
    "3500 Wild 900 700 Mystery 650 Gift 700 Million 600 550 500 600 BK 650 850 Mystery LT 800"
    " Prize 650 500 900 BK",
    "3500 Wild 900 Express 600 650 Gift 700 Million 600 550 500 600 BK 650 850 700 LT 800 500"
    " 650 500 900 BK",
    "5000 500 900 700 600 650 500 700 500 600 550 500 600 BK 650 850 700 LT 800 500 650 500 900 BK",
]
WHEELS = {
    **{f"design {design}": designed_wheel(design, Random(0)) for design in range(1, 6)},
    "random of 6": random_wheel(6, Random(0)),
    "random of 24": random_wheel(24, Random(0)),
    "awards": award_wheel(Random(0)),
    "envelopes": envelope_wheel(Random(0)),
}


def spelled(wheel):
    return " ".join(
        str(wedge.dollars)
        if wedge.kind is Kind.DOLLARS
        else SHORT.get(wedge.kind, wedge.kind.title())
        for wedge in wheel
    )


def widths(wheel):
    shares = Counter()
    for wedge in wheel:
        for third in (BANKRUPT, wedge, BANKRUPT) if wedge.kind is Kind.MILLION else [wedge] * 3:
            shares[third] += Fraction(1, 3 * len(wheel))
    return shares


@pytest.mark.parametrize("name", WHEELS)
def test_a_hundred_thousand_spins_match_the_widths(name):
    wheel, rng = WHEELS[name], Random(1)
    landed = Counter(wedge_at(wheel, random_pointer(wheel, rng)) for _ in range(SPINS))
    assert landed.keys() == widths(wheel).keys()
    for wedge, chance in widths(wheel).items():
        deviation = sqrt(SPINS * chance * (1 - chance))
        assert abs(landed[wedge] - SPINS * chance) < 4 * deviation, wedge


@pytest.mark.parametrize(("design", "one_in"), [(1, 9), (2, 9), (3, 9), (4, 12)])
def test_the_chance_of_bankrupt_is_exact(design, one_in):
    wheel = WHEELS[f"design {design}"]
    stops = [wedge_at(wheel, pointer) for pointer in range(len(wheel) * NOTCHES)]
    assert stops.count(BANKRUPT) * one_in == len(stops)


@pytest.mark.parametrize("size", RANDOM_WEDGES)
def test_a_random_wheel_has_one_top_wedge_and_penalties_that_never_touch(size):
    for seed in range(100):
        wheel = random_wheel(size, Random(seed))
        *others, top = sorted(wedge.dollars for wedge in wheel if wedge not in PENALTIES)
        penalties = [index for index, wedge in enumerate(wheel) if wedge in PENALTIES]
        assert (len(wheel), top, len(penalties)) == (size, 2500, 3 if size == 24 else 2)
        assert set(others) <= set(range(300, 901, 50))
        assert set(PENALTIES) <= set(wheel)
        assert all(wheel[index - 1] not in PENALTIES for index in penalties)


def test_any_wedge_of_a_random_wheel_can_be_anywhere():
    wheels = [random_wheel(24, Random(seed)) for seed in range(300)]
    assert {wheel.index(LOSE_A_TURN) for wheel in wheels} == set(range(24))
    assert {wedge.dollars for wheel in wheels for wedge in wheel} == {0, 2500, *range(300, 901, 50)}


def wheels_of(table, rounds):
    return [table.view.wheel] + [table.solve().next().view.wheel for _ in range(rounds - 1)]


@pytest.mark.parametrize(("house_rule", "size"), [({}, 24), ({"random_wedges": 6}, 6)])
def test_classic_has_a_new_random_wheel_each_round(house_rule, size):
    wheels = set(wheels_of(Table(**house_rule), 4))
    assert [len(wheel) for wheel in wheels] == [size] * 4


def test_show_takes_its_wheels_in_order_and_then_keeps_the_fourth():
    wheels = wheels_of(Table(rules=SHOW, rounds=6), 6)
    assert list(map(spelled, wheels)) == SHOW_WHEELS + SHOW_WHEELS[-1:] * 2


def test_a_house_rule_keeps_one_design_throughout():
    assert set(map(spelled, wheels_of(Table(wheels=(3,)), 4))) == {SHOW_WHEELS[2]}


def test_the_fifth_design_has_every_special_wedge():
    wheel = WHEELS["design 5"]
    assert (len(wheel), {wedge.kind for wedge in wheel}) == (
        24,
        set(Kind) - {Kind.ENVELOPE, Kind.NAMED_PRIZE},
    )


def test_the_classic_bonus_wheel_has_four_amounts_and_two_prizes_in_any_order():
    wheels = [award_wheel(Random(seed)) for seed in range(50)]
    for wheel in wheels:
        amounts = [wedge.dollars for wedge in wheel if wedge.kind is Kind.DOLLARS]
        prizes = {wedge.prize for wedge in wheel if wedge.kind is Kind.PRIZE and wedge.dollars}
        assert (len(wheel), len(amounts), len(prizes - {""})) == (6, 4, 2)
        assert all(5000 <= amount <= 25_000 for amount in amounts)
    assert {wheel[0].kind for wheel in wheels} == {Kind.DOLLARS, Kind.PRIZE}


def test_the_show_bonus_wheel_has_twenty_four_shuffled_envelopes():
    contents = Counter("prize" if wedge.prize else wedge.dollars for wedge in WHEELS["envelopes"])
    assert contents == {40_000: 14, "prize": 6, 45_000: 1, 50_000: 1, 75_000: 1, 100_000: 1}
    assert envelope_wheel(Random(1)) != envelope_wheel(Random(2))
