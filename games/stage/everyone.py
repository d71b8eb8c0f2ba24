"""The stake's card in Everyone answers, which `games.lock_ins` draws too."""

import math
import time
from typing import Any

from django.utils.safestring import SafeString

from games.rules import View
from games.rules.everyone import winnings
from games.rules.stars import MOST_STARS
from games.stage.partials import render


def stake_card(view: View, stars: int = MOST_STARS) -> SafeString:
    """`stars` are those of a right answer now. On paper, any right answer wins the whole stake."""
    stake = view.shared_stake or 0
    context = {"stake": stake, "amount": winnings(stake, stars), "currency": view.rules.currency}
    return render("everyone/stake.html", **context, **clock_of(view))


def clock_of(view: View) -> dict[str, Any]:
    left = view.deadline and max(0, math.ceil(view.deadline - time.time()))
    return {"has_a_clock": view.deadline is not None, "left": left}
