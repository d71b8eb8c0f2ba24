"""A move's cue for the scripts: its sounds, its banner, and what the wheel calls out."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.rules import View, events
from games.rules.events import Event
from games.rules.little_ones import FOR_SOLVING
from games.rules.rulebook import SWEEP, SWEEP_TOTAL, RoundKind
from games.rules.wedges import Kind
from games.stage.wedge_looks import LOOKS, wedge_name
from games.stage.wording import filled, money, round_name

SOUNDS = {
    "miss": (events.AnsweredWrong, events.AnswerShown, events.TimeRanOut, events.TurnTimedOut),
    "solve": (events.Solved, events.BonusSolved, events.Revealed, events.WordFinished),
    "token": (events.TokenTaken, events.WildPlayed),
    "buzz": (events.Buzzed,),
    "bankrupt": (events.WentBankrupt,),
    "express": (events.ExpressBoarded,),
    "round": (events.RoundStarted,),
    "win": (events.GameWon,),
}


class Moment(NamedTuple):
    look: str
    title: str
    line: str = ""


def cue(
    version: int, angle: float, attributes: SafeString, seconds: float | None = None
) -> SafeString:
    """No template, which would be slower: no two moves have the same one."""
    left = "" if seconds is None else f' data-seconds="{max(0, seconds):.1f}"'
    varying = f'data-version="{version}" data-angle="{angle}"{left}'
    return SafeString(f'<div id="cue" hx-swap-oob="true" hidden {varying} {attributes}></div>')


def sounds(happened: Iterable[Event]) -> str:
    """Names in static/js/sound/effects.js. Pegs and tiles sound as they move, and need no cue."""
    return " ".join(dict.fromkeys(filter(None, map(_sound, happened))))


def moment(happened: Iterable[Event], view: View) -> Moment | None:
    """The banner of the first event that has one."""
    return next(filter(None, (_moment(event, view) for event in happened)), None)


def call_out(happened: Iterable[Event], currency: str) -> Moment | None:
    """What is shown across the wheel when it stops. With no look, it has the wedge's paint."""
    spun = next((event for event in happened if isinstance(event, events.Spun)), None)
    if spun is None:
        return None
    if spun.kind == Kind.ENVELOPE:
        return Moment("", _("Sealed!"))
    words = wedge_name(spun.kind, spun.prize) or money(spun.dollars, currency)
    return Moment(LOOKS[Kind(spun.kind)].paint, words)


def _sound(event: Event) -> str:
    match event:
        case events.ConsonantCalled() | events.VowelBought() | events.PicksTurned():
            return "" if event.hits else "miss"
        case events.Spun(kind=Kind.LOSE_A_TURN):
            return "miss"
        case events.MysteryFlipped() | events.Ticked():
            return "token" if event.earned else ""
    return next((name for name, kinds in SOUNDS.items() if type(event) in kinds), "")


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
            line = filled(_("%(money)s for %(name)s"), currency, money=FOR_SOLVING, name=name)
            return Moment("solved", _("You got it!"), line)
        case events.Solved(banked=banked):
            swept = view.streak == SWEEP and view.toss_up
            paid = SWEEP_TOTAL if swept else banked
            line = filled(_("%(money)s for %(name)s"), currency, money=paid, name=name)
            return Moment("solved", _("A sweep!") if swept else _("Solved!"), line)
        case events.TokenTaken(kind=kind, worth=worth, prize=prize):
            look = LOOKS[Kind(kind)]
            line = filled(_(look.on_pickup), currency, money=worth)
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
