"""The card that stands in the wheel's place while the wheel has no part to play."""

from typing import Any

from django.utils.safestring import SafeString

from games.rules import Phase
from games.rules.public_view import TossUpView
from games.rules.rulebook import SWEEP_TOTAL
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.rules.state import Mode
from games.stage.endings import break_card, game_end_card, round_end_card
from games.stage.everyone import stake_card, ticks_card
from games.stage.little_ones import childrens_card
from games.stage.partials import partial, render
from games.stage.screen import Screen
from games.stage.wording import figure, length_of, money


def card(screen: Screen) -> SafeString:
    view = screen.view
    match view.phase:
        case _ if view.paused:
            return break_card(view)
        case Phase.ROUND_OVER | Phase.WON if view.rules.for_children:
            return childrens_card(screen)
        case Phase.CHOOSING:
            return render("cards/choosing", game_id=screen.id)
        case Phase.EVERYONE_SPIN:
            return render("everyone/how_it_goes.html")
        case Phase.EVERYONE:
            return stake_card(view)
        case Phase.ROUND_OVER if view.rules.everyone_answers:
            return ticks_card(view)
        case Phase.WON if not view.winners:
            return render("everyone/winners.html", screen=screen)
        case Phase.ROUND_OVER:
            return round_end_card(view)
        case Phase.WON:
            return game_end_card(screen)
        case Phase.QUIT:
            return render("cards/quit", screen=screen, again=view.mode is not Mode.SPINNER)
        case Phase.BONUS_READY | Phase.BONUS_SOLVE if view.rules.bonus_seconds:
            left = screen.seconds_left if view.deadline else view.rules.bonus_seconds
            return render("cards/clock", left=left)
        case Phase.TOSS_UP | Phase.TOSS_UP_ANSWER if view.deadline:
            return render("cards/clock", left=screen.seconds_left)
        case Phase.TOSS_UP_READY | Phase.TOSS_UP | Phase.TOSS_UP_ANSWER if view.toss_up:
            may_be_swept = view.streak == view.rules.place_in_sweep(view.round)
            return _toss_up(view.toss_up, view.rules.currency, SWEEP_TOTAL * may_be_swept)
        case Phase.FINAL_CALL | Phase.FINAL_SOLVE if view.stake:
            return _final_spin(view.stake.wedge.dollars, view.rules.currency)
        case Phase.MYSTERY | Phase.EXPRESS | Phase.RIDING if view.stake:
            return _offer(view.stake.wedge.kind, view.stake.wedge.dollars, view.rules.currency)
    return _offer("", 0, view.rules.currency)


@partial("cards/offer")
def _offer(kind: str, dollars: int, currency: str) -> dict[str, Any]:
    return {
        "kind": kind,
        "pay": money(dollars, currency),
        "jackpot": money(MYSTERY_JACKPOT, currency),
    }


@partial("cards/toss_up")
def _toss_up(toss_up: TossUpView, currency: str, for_a_sweep: int = 0) -> dict[str, Any]:
    value = figure(toss_up.value, currency)
    return {
        "value": value,
        "length": length_of(value, 7),
        "to_come": toss_up.tiles - toss_up.turned - 1,
        "most": max(toss_up.tiles - 1, 1),
        "sweep": for_a_sweep and figure(for_a_sweep, currency),
    }


@partial("cards/final_spin")
def _final_spin(dollars: int, currency: str) -> dict[str, Any]:
    value = figure(dollars, currency)
    return {"value": value, "length": length_of(value, 7)}
