"""What the stage says and offers in Everyone answers. `games.lock_ins` adds the guests' part."""

import math
import time
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.rules import Action, Phase, View
from games.rules.everyone import winnings
from games.rules.stars import MOST_STARS
from games.stage.faces import face_of
from games.stage.partials import render
from games.stage.wording import figure, length_of


def everyone_prompt(view: View) -> str:
    """Empty where the usual one will do."""
    match view.phase:
        case Phase.EVERYONE_SPIN:
            return _("The wheel sets the stake!")
        case Phase.EVERYONE if view.hidden_tiles == 1 and view.deadline:
            return _("Last chance to answer!")
        case Phase.EVERYONE:
            return _("Everyone: what is the answer?")
        case Phase.ROUND_OVER if Action.TICK in view.actions:
            return _("Tick those who had it.")
        case Phase.ROUND_OVER if view.coming:
            return _("On to the next puzzle.")
        case Phase.ROUND_OVER:
            return _("That was the last puzzle.")
        case Phase.WON if not view.winners:
            return _("That is the game. Well played, everyone!")
    return ""


def stake_card(view: View, stars: int = MOST_STARS) -> SafeString:
    """`stars` are those of a right answer now. On paper, any right answer wins the whole stake."""
    stake, currency = view.shared_stake or 0, view.rules.currency
    worth = winnings(stake, stars)
    return render(
        "everyone/stake.html",
        worth=figure(worth, currency),
        length=length_of(figure(worth, currency), 7),
        is_whole=worth == stake,
        **clock_of(view),
    )


def ticks_card(view: View) -> SafeString:
    teams = [
        {"seat": seat, "player": player, "face": face_of(seat, player)}
        for seat, player in enumerate(view.players)
    ]
    stake = figure(view.shared_stake or 0, view.rules.currency)
    return render("everyone/ticks.html", teams=teams, stake=stake)


def clock_of(view: View) -> dict[str, Any]:
    left = view.deadline and max(0, math.ceil(view.deadline - time.time()))
    return {"has_a_clock": view.deadline is not None, "left": left}
