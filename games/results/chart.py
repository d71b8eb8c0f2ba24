"""Lay out the chart of the totals. Places are percentages, so that its text never shrinks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.results.services import PlayedRound, Standing
from games.rules.money import DOLLARS
from games.rules.rulebook import RoundKind
from games.stage.wording import with_sign

MOST_STEPS_UP = 5
MOST_LABELS_ALONG = 7


class Point(NamedTuple):
    x: float
    y: float


class Tick(NamedTuple):
    at: float
    label: str


@dataclass(frozen=True)
class Line:
    player: Standing
    totals: list[int]  # after each round
    points: list[Point]  # from the start, at $0

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))


@dataclass(frozen=True)
class Chart:
    rounds: list[Tick]
    amounts: list[Tick]
    lines: list[Line]


def chart_of(played: list[PlayedRound], currency: str = DOLLARS) -> Chart | None:
    """None if nobody ever banked anything."""
    rounds = [each for each in played if not each.skipped]
    highest = max((standing.total for each in rounds for standing in each.standings), default=0)
    if not highest:
        return None
    step = _step(highest)
    top = step * ceil(highest / step)

    def place(index: int, total: int) -> Point:
        return Point(round(100 * index / len(rounds), 2), round(100 - 100 * total / top, 2))

    def line(player: Standing) -> Line:
        totals = [each.standings[player.seat].total for each in rounds]
        return Line(player, totals, [place(*point) for point in enumerate([0, *totals])])

    labels = list(enumerate([_("Start"), *map(_short_title, rounds)]))
    every = ceil(len(labels) / MOST_LABELS_ALONG)
    return Chart(
        rounds=[Tick(place(index, 0).x, label) for index, label in labels[::-every]],
        amounts=[
            Tick(place(0, total).y, _short_money(total, currency))
            for total in range(0, top + 1, step)
        ],
        lines=[line(player) for player in rounds[-1].standings],
    )


def _step(highest: int) -> int:
    round_numbers: Iterator[int] = (digit * 10**zeros for zeros in count(2) for digit in (1, 2, 5))
    return next(step for step in round_numbers if step * MOST_STEPS_UP >= highest)


def _short_title(played: PlayedRound) -> str:
    special = {
        RoundKind.TIE_BREAK: _("Tie"),
        RoundKind.BONUS: _("Bonus"),
        # Translators: a chart's labels for a toss-up and the final spin, of three letters at most.
        RoundKind.TOSS_UP: pgettext("toss-up", "T"),
        RoundKind.FINAL_SPIN: pgettext("final spin", "F"),
    }
    return special.get(played.kind, _("R%(number)d") % {"number": played.number})


def _short_money(amount: int, currency: str) -> str:
    units = (
        # Translators: thousands of millions, on a chart's axis.
        (10**9, _("%(number)sB")),
        (10**6, _("%(number)sM")),
        (10**3, _("%(number)sK")),
    )
    size, short = next((unit for unit in units if amount >= unit[0]), (1, "%(number)s"))
    return with_sign(short % {"number": number_format(f"{amount / size:g}")}, currency)
