"""What toss-ups and the final spin add to the stage: their cards, and the podiums' buzzers."""

from typing import Any

from django.utils.safestring import SafeString

from games.rules import Phase, View
from games.rules.public_view import TossUpView
from games.stage.partials import partial
from games.stage.wording import figure, length_of

UNDER_WAY = (Phase.TOSS_UP_READY, Phase.TOSS_UP, Phase.TOSS_UP_ANSWER)


def buzzer(view: View, seat: int) -> SafeString:
    """Every screen gets it, and the style sheet shows its button to the table alone."""
    player = view.players[seat]
    if not view.toss_up or view.phase not in UNDER_WAY or seat not in view.contenders:
        return SafeString("")
    locked_out = seat in view.toss_up.locked_out
    if player.computer and not locked_out:
        return SafeString("")
    return _buzzer(seat, player.name, locked_out, view.phase is Phase.TOSS_UP)


@partial("buzzer")
def _buzzer(seat: int, name: str, locked_out: bool, is_open: bool) -> dict[str, Any]:
    return {"seat": seat, "key": seat + 1, "name": name, "locked_out": locked_out, "open": is_open}


@partial("cards/toss_up")
def toss_up_card(toss_up: TossUpView, currency: str, for_a_sweep: int = 0) -> dict[str, Any]:
    value = figure(toss_up.value, currency)
    return {
        "value": value,
        "length": length_of(value, 7),
        "to_come": toss_up.tiles - toss_up.turned - 1,
        "most": max(toss_up.tiles - 1, 1),
        "sweep": for_a_sweep and figure(for_a_sweep, currency),
    }


@partial("cards/final_spin")
def final_spin_card(dollars: int, currency: str) -> dict[str, Any]:
    value = figure(dollars, currency)
    return {"value": value, "length": length_of(value, 7)}
