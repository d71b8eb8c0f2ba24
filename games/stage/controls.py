"""The buttons of each phase. The rules say which of them are open."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.rules import Action, Phase, View
from games.rules.rulebook import Pace
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.stage.partials import piece
from games.stage.prompts import offers_the_bonus
from games.stage.screen import Screen
from games.stage.wording import money


class Control(NamedTuple):
    action: Action
    label: str  # translated by the template
    look: str = ""
    note: str = ""


SPIN = Control(Action.SPIN, _("Spin"), "primary")
SOLVE = Control(Action.SOLVE, _("Solve"))
ANSWER = SOLVE._replace(look="primary")
WILD = Control(Action.WILD, _("Play the Wild"), "wild")
PASS = Control(Action.PASS, _("Pass"), "quiet")
GIVE_UP = Control(Action.PASS, _("Give up"), "quiet")
BUZZ = Control(Action.BUZZ, _("Buzz!"), "primary")
REVEAL = Control(Action.REVEAL, _("Show the answer"))
CONTINUE = Control(Action.NEXT, _("Continue"))
STAY_OFF = Control(Action.KEEP, _("Stay off"))
# The phases whose buttons are always the same.
ROWS = {
    Phase.EXPRESS: (STAY_OFF, Control(Action.RIDE, _("Ride the Express"), "primary")),
    Phase.TOSS_UP_READY: (Control(Action.NEXT, _("Begin"), "primary"),),
    Phase.TOSS_UP_ANSWER: (ANSWER, PASS),
    Phase.FINAL_SPIN: (SPIN,),
    Phase.FINAL_CALL: (SOLVE, PASS),
    Phase.FINAL_SOLVE: (ANSWER, PASS),
    Phase.EVERYONE_SPIN: (SPIN,),
    Phase.BONUS_SPIN: (SPIN, GIVE_UP),
    Phase.BONUS_PICK: (Control(Action.PICK, _("Confirm letters"), "primary"), WILD, GIVE_UP),
    Phase.BONUS_READY: (Control(Action.NEXT, _("Ready"), "primary"), GIVE_UP),
    Phase.BONUS_SOLVE: (ANSWER, GIVE_UP),
}


def controls(screen: Screen) -> SafeString:
    view, open_now = screen.view, screen.player_actions
    row = (CONTINUE,) if view.computer_to_move else row_of(view)
    # Other closed buttons are shown disabled, so that the row keeps its shape.
    shown = (each for each in row if each not in (WILD, GIVE_UP) or each.action in open_now)
    buttons = tuple((control, control.action in open_now) for control in shown)
    return piece("controls", row=buttons, give_up=GIVE_UP)


def row_of(view: View) -> tuple[Control, ...]:
    currency = view.rules.currency
    match view.phase:
        case Phase.TURN | Phase.CALL if view.rules.for_children:
            return SPIN, Control(Action.SOLVE, _("I know it!")), Control(Action.HELP, _("Help"))
        case Phase.TURN | Phase.CALL | Phase.RIDING:
            price = money(view.vowel_price, currency) if view.vowel_price else gettext("free")
            return SPIN, Control(Action.BUY, _("Buy a vowel"), note=price), SOLVE, WILD, PASS
        case Phase.MYSTERY if view.stake:
            gamble = gettext("%(money)s?") % {"money": money(MYSTERY_JACKPOT, currency)}
            return (
                Control(Action.KEEP, _("Keep the money"), note=money(view.stake.worth, currency)),
                Control(Action.FLIP, _("Flip the wedge"), "primary", gamble),
            )
        case Phase.TOSS_UP:
            by_hand = _("Next tile") if view.hidden_tiles > 1 else _("Show the answer")
            look = "primary" if view.rules.pace is Pace.OFF else "quiet"
            return BUZZ, Control(Action.NEXT, by_hand, look)
        case Phase.EVERYONE if Action.NEXT in view.actions:
            return Control(Action.NEXT, _("Next tile"), "primary"), REVEAL
        case Phase.EVERYONE:
            return (REVEAL if view.deadline else REVEAL._replace(look="primary"),)
        case Phase.ROUND_OVER if view.coming is None:
            label = _("Finish") if view.rules.for_children else _("See who won")
            return (Control(Action.NEXT, label, "primary"),)
        case Phase.ROUND_OVER if offers_the_bonus(view):
            bonus = Control(Action.FINISH, _("Play the bonus round"), "primary")
            return bonus, Control(Action.NEXT, _("Another round"))
        case Phase.ROUND_OVER:
            label = _("Next puzzle") if view.rules.everyone_answers else _("Next round")
            return (Control(Action.NEXT, label, "primary"),)
    return ROWS.get(view.phase, ())
