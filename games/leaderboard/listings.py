"""The lists that the leaderboard offers: each board, over each period, for one bank or all."""

from datetime import date, timedelta
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.models import LeaderboardEntry


class Period(models.TextChoices):
    ALL = "all", _("All time")
    MONTH = "month", _("This month")
    TODAY = "today", _("Today")


# A period's tallies are kept well past its end, so that a change of time zone finds them there.
_KEPT_FOR = {Period.MONTH: timedelta(days=33), Period.TODAY: timedelta(days=3)}


class Listing(NamedTuple):
    board: str
    day: date  # any day of the period
    period: Period = Period.ALL
    bank_id: int | None = None

    @property
    def began(self) -> date | None:
        if self.period is Period.ALL:
            return None
        return self.day if self.period is Period.TODAY else self.day.replace(day=1)

    @property
    def expires(self) -> date | None:
        return self.began + _KEPT_FOR[self.period] if self.began else None

    @property
    def key(self) -> str:
        return f"{self.board}/{self.period}/{self.began or ''}/{self.bank_id or ''}"

    def entries(self) -> models.QuerySet[LeaderboardEntry]:
        within: dict[str, Any] = {"bank_id": self.bank_id} if self.bank_id else {}
        if self.began:
            within["day" if self.period is Period.TODAY else "month"] = self.began
        return LeaderboardEntry.objects.filter(board=self.board, hidden=False, **within)

    def url(self, **position: object) -> str:
        period = None if self.period is Period.ALL else self.period
        query = {"board": self.board, "period": period, "bank": self.bank_id, **position}
        given = {name: value for name, value in query.items() if value is not None}
        return f"{reverse('leaderboard')}?{urlencode(given)}"


def listings_of(board: str, day: date, bank_id: int | None) -> list[Listing]:
    """Every list that a win belongs to."""
    return [Listing(board, day, period, bank) for period in Period for bank in {None, bank_id}]
