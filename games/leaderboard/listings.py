"""The lists that the leaderboard offers: each board, over each period, for one bank or all."""

from datetime import date, timedelta
from typing import Any, NamedTuple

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
        listed = LeaderboardEntry.objects.filter(board=self.board, hidden=False, **within)
        return listed.order_by("-score", "id")

    def url(self, **position: object) -> str:
        period = self.period if self.began else None
        query = {"board": self.board, "period": period, "bank": self.bank_id, **position}
        return reverse(
            "leaderboard", query={name: str(each) for name, each in query.items() if each}
        )
