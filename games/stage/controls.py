"""The buttons of each phase. The rules say which of them are open."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games.rules import Action, Phase, View
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.stage.partials import partial
from games.stage.screen import Screen
from games.stage.wording import money


class Control(NamedTuple):
    action: Action
    label: str
    look: str = ""
    note: str = ""


SPIN = Control(Action.SPIN, "Spin", "primary")
SOLVE = Control(Action.SOLVE, "Solve")
WILD = Control(Action.WILD, "Play the Wild", "wild")
PASS = Control(Action.PASS, "Pass", "quiet")
GIVE_UP = Control(Action.PASS, "Give up", "quiet")
CONTINUE = Control(Action.NEXT, "Continue")


def controls(screen: Screen) -> SafeString:
    view, open_now = screen.view, screen.player_actions
    row = (CONTINUE,) if view.computer_to_move else row_of(view)
    # The rest of a row stays in place while closed, so that nothing jumps.
    shown = (control for control in row if control not in (WILD, GIVE_UP) or control[0] in open_now)
    return _controls(tuple((control, control.action in open_now) for control in shown))


def row_of(view: View) -> tuple[Control, ...]:
    price = money(view.vowel_price) if view.vowel_price else "free"
    buy = Control(Action.BUY, "Buy a vowel", note=price)
    match view.phase:
        case Phase.TURN | Phase.CALL | Phase.RIDING:
            return SPIN, buy, SOLVE, WILD, PASS
        case Phase.MYSTERY if view.stake:
            return (
                Control(Action.KEEP, "Keep the money", note=money(view.stake.worth)),
                Control(Action.FLIP, "Flip the wedge", "primary", f"{money(MYSTERY_JACKPOT)}?"),
            )
        case Phase.EXPRESS:
            stay = Control(Action.KEEP, "Stay off")
            return stay, Control(Action.RIDE, "Ride the Express", "primary")
        case Phase.ROUND_OVER:
            return (Control(Action.NEXT, "Next round", "primary"),)
        case Phase.BONUS_SPIN:
            return SPIN, GIVE_UP
        case Phase.BONUS_PICK:
            return Control(Action.PICK, "Confirm letters", "primary"), WILD, GIVE_UP
        case Phase.BONUS_READY:
            return Control(Action.NEXT, "Ready", "primary"), GIVE_UP
        case Phase.BONUS_SOLVE:
            return SOLVE._replace(look="primary"), GIVE_UP
    return ()


@partial("controls")
def _controls(row: tuple[tuple[Control, bool], ...]) -> dict[str, Any]:
    return {"row": row, "give_up": GIVE_UP}
