from typing import Any

from django.utils.safestring import SafeString

from games.rules import Phase, Player
from games.rules.money import DOLLARS
from games.stage.endings import place_of
from games.stage.faces import Mood, face_of, lost_round_money, mood_of
from games.stage.partials import joined, partial
from games.stage.screen import Screen
from games.stage.toss_ups import UNDER_WAY, buzzer
from games.stage.wedge_looks import LOOKS, wedge_name
from games.stage.wording import figure, length_of_name

NOBODYS_TURN = (Phase.CHOOSING, Phase.QUIT, Phase.TOSS_UP_READY, Phase.TOSS_UP)


def scoreboard(screen: Screen) -> SafeString:
    view, currency = screen.view, screen.view.rules.currency
    nobody_won = view.phase is Phase.ROUND_OVER and view.solver is None
    locked_out = view.toss_up.locked_out if view.toss_up and view.phase in UNDER_WAY else ()
    lit = () if view.phase in NOBODYS_TURN or nobody_won else view.winners or (view.turn,)
    podiums = [
        _podium(
            seat,
            player,
            seat in lit,
            seat in (*view.contenders, *lit) and seat not in locked_out,
            screen.on_phones[seat],
            currency,
            buzzer=buzzer(view, seat),
            mood=mood_of(seat, screen.events, view),
            has_lost=lost_round_money(seat, view),
            place=place_of(seat, view) if view.winners else 0,
        )
        for seat, player in enumerate(view.players)
    ]
    totals_lead = view.in_bonus or view.over or view.toss_up is not None
    return _scoreboard(joined(podiums), len(podiums), totals_lead)


@partial("scoreboard", kept=256)
def _scoreboard(podiums: SafeString, count: int, totals_lead: bool) -> dict[str, Any]:
    return {"podiums": podiums, "count": count, "totals": totals_lead}


def podium_of(
    seat: int,
    player: Player,
    up: bool,
    playing: bool,
    on_phone: bool,
    currency: str = DOLLARS,
    buzzer: str = "",
    mood: Mood = Mood.CALM,
    place: int = 0,
    has_lost: bool = False,
) -> dict[str, Any]:
    return {
        "seat": seat,
        "player": player,
        "length": length_of_name(player.name),
        "face": face_of(seat, player),
        "mood": mood,
        "place": place,
        "draining": mood is Mood.RUINED or has_lost,
        "score": figure(0 if has_lost else player.score, currency),
        "total": figure(player.total, currency),
        "tokens": {
            (LOOKS[token.kind].paint, wedge_name(token.kind)): None for token in player.tokens
        },
        "up": up,
        "playing": playing,
        "on_phone": on_phone,
        "buzzer": buzzer,
    }


_podium = partial("podium", kept=2048)(podium_of)
