"""The card that stands in the wheel's place while the wheel has no part to play."""

import math
import time
from operator import itemgetter
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.rules import Phase, View
from games.rules.everyone import winnings
from games.rules.rulebook import SWEEP_TOTAL
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.rules.stars import MOST_STARS
from games.rules.state import Deeds, Mode
from games.stage.faces import lost_round_money
from games.stage.partials import piece, render
from games.stage.podiums import contestant, place_of
from games.stage.praise import praise
from games.stage.screen import Screen
from games.stage.wedge_looks import wedge_name
from games.stage.wording import money


def card(screen: Screen) -> SafeString:
    view, currency = screen.view, screen.view.rules.currency
    match view.phase:
        case _ if view.paused:
            return render("cards/break", places=sorted(_players(view), key=itemgetter("place")))
        case Phase.CHOOSING:
            return render("cards/choosing", game_id=screen.id)
        case Phase.EVERYONE_SPIN:
            return render("everyone/how_it_goes.html")
        case Phase.EVERYONE:
            return stake_card(view)
        case Phase.ROUND_OVER:
            return _after_a_round(view)
        case Phase.WON:
            return _after_the_game(screen)
        case Phase.QUIT:
            return render("cards/quit", screen=screen, again=view.mode is not Mode.SPINNER)
        case Phase.BONUS_READY | Phase.BONUS_SOLVE if view.rules.bonus_seconds:
            left = screen.seconds_left if view.deadline else view.rules.bonus_seconds
            return piece("cards/clock", left=left)
        case Phase.TOSS_UP | Phase.TOSS_UP_ANSWER if view.deadline:
            return piece("cards/clock", left=screen.seconds_left)
        case Phase.TOSS_UP_READY | Phase.TOSS_UP | Phase.TOSS_UP_ANSWER if view.toss_up:
            may_be_swept = view.streak == view.rules.place_in_sweep(view.round)
            return piece(
                "cards/toss_up",
                amount=view.toss_up.value,
                currency=currency,
                to_come=view.toss_up.tiles - view.toss_up.turned - 1,
                most=max(view.toss_up.tiles - 1, 1),
                sweep=SWEEP_TOTAL if may_be_swept else 0,
            )
        case Phase.FINAL_CALL | Phase.FINAL_SOLVE if view.stake:
            return piece("cards/final_spin", amount=view.stake.wedge.dollars, currency=currency)
        case Phase.MYSTERY | Phase.EXPRESS | Phase.RIDING if view.stake:
            wedge = view.stake.wedge
            return piece("cards/offer", wedge=wedge, jackpot=MYSTERY_JACKPOT, currency=currency)
    return piece("cards/offer")


def takings(view: View, solver: int) -> list[tuple[str, int]]:
    """What the solver banked, part by part."""
    if view.toss_up:
        return [(_("Toss-up"), view.toss_up.value)]
    parts = [(_("Round money"), view.players[solver].score)]
    parts += [(wedge_name(prize.kind, prize.prize), prize.worth) for prize in view.prizes]
    if (short := view.rules.minimum - sum(amount for _label, amount in parts)) > 0:
        parts.append((_("Up to the minimum"), short))
    return [(label, amount) for index, (label, amount) in enumerate(parts) if amount or index]


def _after_a_round(view: View) -> SafeString:
    players, currency = _players(view), view.rules.currency
    if view.rules.for_children:
        return render("little_ones/round_end.html", children=players)
    if view.rules.everyone_answers:
        stake = view.shared_stake or 0
        return render("everyone/ticks.html", teams=players, stake=stake, currency=currency)
    if view.solver is None:
        return render("cards/takings")
    parts = takings(view, view.solver)
    return render(
        "cards/takings",
        solver=players[view.solver],
        banked=sum(amount for _label, amount in parts),
        parts=parts,
        losers=[each for seat, each in enumerate(players) if lost_round_money(seat, view)],
        currency=currency,
    )


def _after_the_game(screen: Screen) -> SafeString:
    view, award, currency = screen.view, screen.view.award, screen.view.rules.currency
    players = _players(view)
    if view.rules.for_children:
        deeds = view.deeds or [Deeds()] * len(players)
        for child, (title, reason) in zip(players, praise(deeds), strict=True):
            child |= {"title": title, "reason": reason}
        return render("little_ones/ending.html", screen=screen, children=players)
    if not view.winners:
        return render("everyone/winners.html", screen=screen)
    return render(
        "cards/winner",
        screen=screen,
        winners=[players[seat] for seat in view.winners],
        unnamed=[seat for seat in view.winners if view.players[seat].unnamed],
        places=sorted(players, key=itemgetter("place")),
        has_own_prizes=any(wedge.prize for wedge in view.rules.own_wheel),
        total=money(view.player.total, currency),
        award=award and (_(award.prize) if award.prize else money(award.dollars, currency)),
    )


def _players(view: View) -> list[dict[str, Any]]:
    best = max(player.total for player in view.players) or 1
    return [
        contestant(seat, player, view.rules.currency)
        | {"place": place_of(seat, view), "share": f"{player.total / best:.2f}"}
        for seat, player in enumerate(view.players)
    ]


def stake_card(view: View, stars: int = MOST_STARS) -> SafeString:
    """`stars` are those of a right answer now. On paper, any right answer wins the whole stake."""
    stake = view.shared_stake or 0
    context = {"stake": stake, "amount": winnings(stake, stars), "currency": view.rules.currency}
    return render("everyone/stake.html", **context, **clock_of(view))


def clock_of(view: View) -> dict[str, Any]:
    left = view.deadline and max(0, math.ceil(view.deadline - time.time()))
    return {"has_a_clock": view.deadline is not None, "left": left}
