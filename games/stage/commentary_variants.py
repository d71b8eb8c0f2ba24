"""The status line, with varied wordings.

The commonest moves have several wordings, and the game's version chooses among them, so that every
screen has the same. Other moves use `commentary` and `prompts`.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Action, Phase, View, events
from games.rules.events import Event
from games.rules.rulebook import RoundKind
from games.rules.wedges import Kind
from games.stage.commentary import commentary
from games.stage.prompts import prompt

MANY_HITS = 4
_NOT_A_TURN = (events.MoneyCorrected, events.Renamed)


def what_happened(happened: Sequence[Event], view: View, version: int) -> str:
    return commentary(happened, view, lambda event: _one_of(_wordings(event, view), version))


def what_now(happened: Sequence[Event], view: View, version: int) -> str:
    has_passed_on = happened and happened[-1].seat != view.turn
    is_plain_turn = view.phase is Phase.TURN and Action.SPIN in view.actions
    is_special = view.computer_to_move or view.rules.for_children or Action.WILD in view.actions
    if not (has_passed_on and is_plain_turn) or is_special or isinstance(happened[-1], _NOT_A_TURN):
        return prompt(view)
    return _one_of(_handovers(Action.BUY in view.actions), version) % {"name": view.player.name}


def _one_of(wordings: Sequence[str], version: int) -> str:
    return wordings[version % len(wordings)] if wordings else ""


def _wordings(event: Event, view: View) -> Sequence[str]:
    match event:
        case events.Spun(earned=0) if view.round_kind in (RoundKind.REGULAR, RoundKind.TIE_BREAK):
            return _spun(event, view)
        case events.WentBankrupt(lost=lost) if lost:
            return (
                _("Bankrupt! %(name)s lost %(lost)s."),
                _("Ouch, Bankrupt! %(name)s lost %(lost)s."),
                _("Oh no, Bankrupt! %(name)s lost %(lost)s."),
            )
        case events.ConsonantCalled(letter="") | events.VowelBought(letter=""):
            return ()  # The spinner is told no letter.
        case events.ConsonantCalled(hits=0) | events.VowelBought(hits=0):
            return (
                _("Sorry, %(name)s, no %(letter)s."),
                _("Not a single %(letter)s, %(name)s."),
                _("No %(letter)s in this one, %(name)s."),
            )
        case events.ConsonantCalled(hits=hits, earned=earned) if earned:
            return _paid_hits(hits)
        case events.ConsonantCalled(hits=hits) | events.VowelBought(hits=hits):
            return _hits(hits)
        case events.AnsweredWrong(attempt=attempt) if attempt:
            return (
                _("Sorry, %(name)s, “%(attempt)s” is wrong."),
                _("Good try, %(name)s, but “%(attempt)s” is wrong."),
                _("No, %(name)s, “%(attempt)s” is wrong."),
            )
        case events.Solved(banked=banked) if banked and not view.rules.for_children:
            return (
                _("%(name)s solved it, and banked %(banked)s!"),
                _("That’s it! %(name)s banked %(banked)s."),
                _("Well solved! %(name)s banked %(banked)s."),
            )
    return ()


def _spun(event: events.Spun, view: View) -> Sequence[str]:
    if event.kind == Kind.BANKRUPT:
        return ()
    if event.kind == Kind.LOSE_A_TURN:
        return (_("Bad luck, %(name)s: %(wedge)s."),)
    amounts = {wedge.dollars for wedge in view.wheel if wedge.dollars}
    if event.kind == Kind.DOLLARS and len(amounts) > 1 and event.dollars == max(amounts):
        return (_("%(wedge)s, the top amount!"),)
    return _("It lands on %(wedge)s!"), _("%(wedge)s it is!"), _("And it’s %(wedge)s!")


def _paid_hits(hits: int) -> Sequence[str]:
    """A hit keeps the turn, so the name is in the next sentence."""
    if hits >= MANY_HITS:
        return (
            ngettext(
                "Wow, %(hits)d %(letter)s, for %(earned)s!",
                "Wow, %(hits)d %(letter)s’s, for %(earned)s!",
                hits,
            ),
        )
    return (
        ngettext(
            "Yes, %(hits)d %(letter)s, for %(earned)s!",
            "Yes, %(hits)d %(letter)s’s, for %(earned)s!",
            hits,
        ),
        ngettext(
            "Good call: %(hits)d %(letter)s, for %(earned)s.",
            "Good call: %(hits)d %(letter)s’s, for %(earned)s.",
            hits,
        ),
        ngettext(
            "We have %(hits)d %(letter)s! That’s %(earned)s.",
            "We have %(hits)d %(letter)s’s! That’s %(earned)s.",
            hits,
        ),
    )


def _hits(hits: int) -> Sequence[str]:
    return (
        ngettext("Yes, %(hits)d %(letter)s!", "Yes, %(hits)d %(letter)s’s!", hits),
        ngettext("Good choice: %(hits)d %(letter)s.", "Good choice: %(hits)d %(letter)s’s.", hits),
        ngettext("We have %(hits)d %(letter)s!", "We have %(hits)d %(letter)s’s!", hits),
    )


def _handovers(may_buy: bool) -> Sequence[str]:
    if may_buy:
        return (
            _("Over to %(name)s: spin, buy a vowel or solve."),
            _("Your turn, %(name)s: spin, buy a vowel or solve."),
        )
    return _("Over to %(name)s: spin or solve."), _("Your turn, %(name)s: spin or solve.")
