"""A move's sounds, and its banner across the stage."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.rules import View, events
from games.rules.events import Event
from games.rules.rulebook import SWEEP, SWEEP_TOTAL, RoundKind
from games.rules.wedges import Kind
from games.stage.little_ones import solved_line
from games.stage.wedge_looks import LOOKS, wedge_name
from games.stage.wording import money, round_name


class Moment(NamedTuple):
    look: str
    title: str
    line: str = ""


def sounds(happened: Iterable[Event]) -> list[str]:
    """Names in static/js/sound/effects.js. Pegs and tiles sound as they move, and need no cue."""
    return list(dict.fromkeys(filter(None, map(_sound, happened))))


def moment(happened: Iterable[Event], view: View) -> Moment | None:
    """The banner of the first event that has one."""
    return next(filter(None, (_moment(event, view) for event in happened)), None)


def _sound(event: Event) -> str:
    match event:
        case events.ConsonantCalled(hits=0) | events.VowelBought(hits=0):
            return "miss"
        case events.PicksTurned(hits=0) | events.AnsweredWrong() | events.TimeRanOut():
            return "miss"
        case events.Spun(kind=Kind.LOSE_A_TURN) | events.AnswerShown():
            return "miss"
        case events.TurnTimedOut():
            return "miss"
        case events.WordFinished():
            return "solve"
        case events.Buzzed():
            return "buzz"
        case events.WentBankrupt():
            return "bankrupt"
        case events.TokenTaken() | events.WildPlayed():
            return "token"
        case events.MysteryFlipped(earned=earned) if earned:
            return "token"
        case events.ExpressBoarded():
            return "express"
        case events.Ticked(earned=earned) if earned:
            return "token"
        case events.Solved() | events.BonusSolved() | events.Revealed():
            return "solve"
        case events.RoundStarted():
            return "round"
        case events.GameWon():
            return "win"
    return ""


def _moment(event: Event, view: View) -> Moment | None:
    name, currency = view.players[event.seat].name, view.rules.currency
    match event:
        case events.RoundStarted():
            return Moment("round", round_name(view), view.category)
        case events.Skipped(answer=answer):
            return Moment("skipped", _("Skipped"), answer)
        case events.Spun() if view.round_kind is RoundKind.FINAL_SPIN:
            return None  # Bankrupt and Lose a Turn do nothing there.
        case events.Spun(kind=Kind.LOSE_A_TURN):
            return Moment("lose_a_turn", wedge_name(Kind.LOSE_A_TURN), name)
        case events.TurnTimedOut():
            return Moment("lose_a_turn", _("Time is up."), name)
        case events.WentBankrupt():
            return Moment("bankrupt", wedge_name(Kind.BANKRUPT), name)
        case events.Solved() if view.rules.for_children:
            return Moment("solved", _("You got it!"), solved_line(view, event.seat))
        case events.Solved(banked=banked):
            swept = view.streak == SWEEP and view.toss_up
            paid = money(SWEEP_TOTAL if swept else banked, currency)
            line = _("%(money)s for %(name)s") % {"money": paid, "name": name}
            return Moment("solved", _("A sweep!") if swept else _("Solved!"), line)
        case events.TokenTaken(kind=kind, worth=worth, prize=prize):
            look = LOOKS[Kind(kind)]
            line = _(look.on_pickup) % {"money": money(worth, currency)}
            return Moment(look.paint, wedge_name(kind, prize), line)
        case events.MysteryFlipped(earned=earned) if earned:
            return Moment("mystery", money(earned, currency), _("The Mystery pays!"))
        case events.ExpressBoarded():
            return Moment("express", wedge_name(Kind.EXPRESS), _("All aboard!"))
        case events.BonusSolved() if not view.over:
            return Moment("solved", _("Solved!"), _("Now spin for the prize"))
        case events.AwardShown(dollars=dollars, prize=prize, won=won):
            award = _(prize) if prize else money(dollars, currency)
            if won:
                return Moment("solved", award, _("Bonus won!"))
            return Moment("skipped", award, _("It was in the envelope"))
    return None
