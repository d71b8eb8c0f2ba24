"""What the stage says in Little ones, and its cards. The words are few, and all of them kind."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Action, Phase, View, events
from games.rules.events import Event
from games.rules.little_ones import FOR_SOLVING, TOP_SPIN
from games.rules.state import Deeds
from games.stage.faces import face_of
from games.stage.partials import render
from games.stage.screen import Screen
from games.stage.wording import length_of_name, money


def childrens_wording(event: Event, view: View) -> str:
    """With the placeholders of `commentary`. Empty where the usual sentence will do."""
    match event:
        case events.LetterTried(hits=0):
            return _("Good try, %(name)s! Here is a letter, and %(earned)s.")
        case events.LetterTried():
            return _("Yes, “%(letter)s”! %(earned)s for %(name)s.")
        case events.Helped():
            return _("Here is a letter to help.")
        case events.NotYet():
            return _("Good thinking, %(name)s! Not yet.")
        case events.WordFinished():
            return _("We did it together!")
        case events.Solved() if view.rules.for_children:
            return _("%(name)s got it!")
        case events.MoneyCorrected() if view.rules.for_children:
            return _("Points corrected for %(name)s.")
    return ""


def childrens_prompt(view: View) -> str:
    """With the placeholders of `prompts`. Empty where the usual one will do."""
    match view.phase:
        case _ if view.paused or view.computer_to_move:
            return ""
        case Phase.TURN if Action.SOLVE in view.actions:
            return _("%(name)s, spin! Or do you know it?")
        case Phase.TURN:
            return _("%(name)s, spin!")
        case Phase.CALL:
            return _("%(name)s, pick a letter!")
        case Phase.ROUND_OVER:
            return _("Ready for another?") if view.coming else _("That was the last one!")
        case Phase.WON:
            return _("Well done, everyone!")
    return ""


def solved_line(view: View, seat: int) -> str:
    values = {"money": money(FOR_SOLVING, view.rules.currency), "name": view.players[seat].name}
    return _("%(money)s for %(name)s") % values


def points_so_far(view: View, seat: int) -> int:
    """A round's points are added to the total at its end, but are the child's from the start."""
    player = view.players[seat]
    return player.total + (player.score if view.solver is None else 0)


def childrens_card(screen: Screen) -> SafeString:
    """At the end of a round, or of the game."""
    view = screen.view
    children = [_child(view, seat) for seat in range(len(view.players))]
    if view.phase is Phase.ROUND_OVER:
        return render("little_ones/round_end.html", children=children)
    deeds = view.deeds or [Deeds()] * len(children)
    for child, (title, reason) in zip(children, praise(deeds), strict=True):
        child |= {"title": title, "reason": reason}
    return render("little_ones/ending.html", screen=screen, children=children)


def praise(deeds: Sequence[Deeds]) -> list[tuple[str, str]]:
    """A title for each child, and what earned it. If it can be, it is one that no other has."""
    given: list[tuple[str, str]] = []
    for own in deeds:
        earned, taken = list(_earned(own)), {title for title, _reason in given}
        given.append(next((each for each in earned if each[0] not in taken), earned[0]))
    return given


def _earned(deeds: Deeds) -> Iterator[tuple[str, str]]:
    if count := deeds.solved:
        reason = ngettext("You solved %(count)d puzzle!", "You solved %(count)d puzzles!", count)
        yield _("Word wizard"), reason % {"count": count}
    if count := deeds.found:
        reason = ngettext("You found %(count)d letter!", "You found %(count)d letters!", count)
        yield _("Letter finder"), reason % {"count": count}
    if deeds.top_spins:
        yield _("Super spinner"), _("You spun a %(count)d!") % {"count": TOP_SPIN}
    if deeds.tries:
        yield _("Brave explorer"), _("You had a go!")
    else:
        yield _("Good friend"), _("Thank you for playing!")


def _child(view: View, seat: int) -> dict[str, Any]:
    player = view.players[seat]
    return {
        "seat": seat,
        "player": player,
        "length": length_of_name(player.name),
        "face": face_of(seat, player),
    }
