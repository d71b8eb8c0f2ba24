"""A wheel of one's own, from the rows that its owner typed."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.rules import Refused, wedges
from games.rules.rulebook import RANDOM_WEDGES
from games.rules.wedges import Kind, Wedge, Wheel
from games.rules.wheels import LONGEST_PRIZE, MOST_ON_A_WEDGE, check_own_wheel
from games.stage.wording import refusal_text
from puzzles.editing.edits import Row, was_value
from puzzles.formats import ungrouped

COLUMNS = ("kind", "amount", "prize")
KINDS = {
    Kind.DOLLARS: gettext_lazy("Amount"),
    Kind.PRIZE: gettext_lazy("Prize"),
    Kind.BANKRUPT: gettext_lazy("Bankrupt"),
    Kind.LOSE_A_TURN: gettext_lazy("Lose a Turn"),
}
SIZES = RANDOM_WEDGES

_FIRST_WHEEL: tuple[int | Kind, ...] = (
    *(1000, 300, 500, Kind.BANKRUPT, 700, 200),
    *(600, 400, 900, Kind.LOSE_A_TURN, 800, 500),
)


class CheckedWedge(NamedTuple):
    row: Row
    wedge: Wedge  # with a fault, only good enough to draw
    fault: str = ""

    @property
    def was(self) -> str:
        return was_value(self.row, COLUMNS)


def wedge_row(row_id: str, wedge: int | Kind = 500) -> Row:
    kind, amount = (wedge, 500) if isinstance(wedge, Kind) else (Kind.DOLLARS, wedge)
    return {"id": row_id, "kind": kind.value, "amount": str(amount), "prize": ""}


def first_wedges() -> list[Row]:
    return [wedge_row(str(index), wedge) for index, wedge in enumerate(_FIRST_WHEEL)]


class OwnWheel:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.lines = [_checked(row) for row in rows]
        self.wheel: Wheel = tuple(line.wedge for line in self.lines)

    @property
    def fault(self) -> str:
        for number, line in enumerate(self.lines, 1):
            if line.fault:
                return _("Wedge %(number)d of your wheel is not finished.") % {"number": number}
        try:
            check_own_wheel(self.wheel)
        except Refused as error:
            return refusal_text(error)
        return ""


def _checked(row: Row) -> CheckedWedge:
    if row["kind"] in (Kind.BANKRUPT, Kind.LOSE_A_TURN):
        return CheckedWedge(row, Wedge(Kind(row["kind"])))
    digits = ungrouped(row["amount"])
    if not (digits.isdecimal() and int(digits) <= MOST_ON_A_WEDGE):
        fault = _("Type a whole amount from 0 to %(most)d.") % {"most": MOST_ON_A_WEDGE}
        return CheckedWedge(row, wedges.dollars(0), fault)
    if row["kind"] != Kind.PRIZE:
        return CheckedWedge(row, wedges.dollars(int(digits)))
    if not 0 < len(row["prize"]) <= LONGEST_PRIZE:
        fault = _("Name the prize, in at most %(most)d characters.") % {"most": LONGEST_PRIZE}
        return CheckedWedge(row, wedges.named_prize("?", 0), fault)
    return CheckedWedge(row, wedges.named_prize(row["prize"], int(digits)))
