"""The players' faces, and how each reacts to the last move. They are drawn in img/faces.svg."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.rules import Player, View, events
from games.rules.events import Event
from games.rules.wedges import Kind
from games.stage.partials import partial

# Seat n has the nth face, unless its player chooses another.
FACES = {
    "owl": _("Owl"),
    "fox": _("Fox"),
    "pig": _("Pig"),
    "cat": _("Cat"),
    "frog": _("Frog"),
    "rabbit": _("Rabbit"),
    "lion": _("Lion"),
    "bear": _("Bear"),
    "monkey": _("Monkey"),
    "chick": _("Chick"),
    "octopus": _("Octopus"),
    "alien": _("Alien"),
}


class Mood(StrEnum):
    CALM = "calm"
    GLAD = "glad"
    SAD = "sad"
    RUINED = "ruined"
    WINNING = "winning"  # a round
    CROWNED = "crowned"


def face_of(seat: int, player: Player) -> str:
    return robot_for(seat) if player.computer else chosen_or_usual(seat, player.face)


def chosen_or_usual(seat: int, chosen: str | None) -> str:
    return chosen if chosen and chosen in FACES else list(FACES)[seat]


def robot_for(seat: int) -> str:
    return f"robot-{seat}"


@partial("face", has_words=False)
def drawing(face: str, mood: str = Mood.CALM) -> dict[str, Any]:
    return {"face": face, "mood": mood}


def mood_of(seat: int, happened: Iterable[Event], view: View) -> Mood:
    if view.rules.for_children and view.solver is not None:
        return Mood.WINNING
    if view.winners:
        return Mood.CROWNED if seat in view.winners else Mood.CALM
    if seat == view.solver or (view.rules.everyone_answers and view.players[seat].score):
        return Mood.WINNING
    if lost_round_money(seat, view):
        return Mood.SAD
    felt = [mood for event in happened if event.seat == seat and (mood := _reaction(event))]
    return felt[-1] if felt else Mood.CALM


def lost_round_money(seat: int, view: View) -> bool:
    """The rules keep the score until the next round, for the record and for corrections."""
    another_solved = view.solver not in (None, seat)
    return another_solved and view.players[seat].score > 0 and not view.rules.for_children


def _reaction(event: Event) -> Mood | None:
    match event:
        case events.WentBankrupt():
            return Mood.RUINED
        case events.ConsonantCalled() | events.VowelBought() | events.PicksTurned():
            return Mood.GLAD if event.hits else Mood.SAD
        case events.Spun(kind=Kind.LOSE_A_TURN) | events.AnsweredWrong() | events.TimeRanOut():
            return Mood.SAD
        case events.MysteryKept() | events.MysteryFlipped() | events.ExpressBoarded():
            return Mood.GLAD
        case events.LetterTried():
            return Mood.GLAD
    return None
