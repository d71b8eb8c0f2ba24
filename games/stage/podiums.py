"""The players' podiums, on the stage and on the spinner."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games.rules import Action, Phase, Player, View
from games.rules.state import EVERYONES
from games.stage.endings import place_of
from games.stage.faces import Mood, face_of, lost_round_money, mood_of
from games.stage.little_ones import points_so_far
from games.stage.partials import joined, partial
from games.stage.screen import Screen
from games.stage.wedge_looks import LOOKS, wedge_name
from games.stage.wording import figure, length_of_name

NOBODYS_TURN = (*EVERYONES, Phase.CHOOSING, Phase.QUIT, Phase.TOSS_UP_READY, Phase.TOSS_UP)
IN_A_TOSS_UP = (Phase.TOSS_UP_READY, Phase.TOSS_UP, Phase.TOSS_UP_ANSWER)
# The spinner writes scores large until one has six digits.
LONG_SCORE = 100_000


class Podium(NamedTuple):
    seat: int
    player: Player
    score: int  # the amount that is written large
    currency: str
    up: bool
    playing: bool
    mood: Mood
    button: str = ""  # "give_turn", "buzzer", "closed_buzzer" or "locked_out"
    on_phone: bool = False
    lost_score: bool = False
    place: int = 0


def scoreboard(screen: Screen) -> SafeString:
    view = screen.view
    nobody_won = view.phase is Phase.ROUND_OVER and view.solver is None
    lit = () if view.phase in NOBODYS_TURN or nobody_won else view.winners or (view.turn,)
    podiums = []
    for seat, player in enumerate(view.players):
        button, lost_score = _buzzer(view, seat), lost_round_money(seat, view)
        podium = Podium(
            seat,
            replace(player, total=points_so_far(view, seat)) if view.rules.for_children else player,
            score=0 if lost_score else player.score,
            currency=view.rules.currency,
            up=seat in lit,
            playing=seat in (*view.contenders, *lit) and button != "locked_out",
            mood=mood_of(seat, screen.events, view),
            button=button,
            on_phone=screen.on_phones[seat],
            lost_score=lost_score,
            place=place_of(seat, view) if view.winners and not view.rules.for_children else 0,
        )
        podiums.append(podium)
    totals = view.in_bonus or view.over or bool(view.toss_up) or view.rules.everyone_answers
    return _scoreboard(tuple(podiums), totals=totals or view.rules.for_children)


def spinner_scoreboard(screen: Screen) -> SafeString:
    view = screen.view
    lit = view.winners if view.over else (view.turn,)
    playing = view.winners or view.contenders
    waiting = set(playing) - set(lit) if Action.GIVE_TURN in view.actions else set()
    # From the bonus round on only the totals count, so they take the round score's place.
    by_total = view.in_bonus or bool(view.winners)
    podiums = tuple(
        Podium(
            seat,
            player,
            score=player.total if by_total else player.score,
            currency=view.rules.currency,
            up=seat in lit,
            playing=seat in playing,
            mood=mood_of(seat, screen.events, view),
            button="give_turn" if seat in waiting else "",
        )
        for seat, player in enumerate(view.players)
    )
    roomy = all(podium.score < LONG_SCORE for podium in podiums)
    return _scoreboard(podiums, by_total=by_total, roomy=roomy)


def _buzzer(view: View, seat: int) -> str:
    if not view.toss_up or view.phase not in IN_A_TOSS_UP or seat not in view.contenders:
        return ""
    if seat in view.toss_up.locked_out:
        return "locked_out"
    if view.players[seat].computer:
        return ""
    return "buzzer" if view.phase is Phase.TOSS_UP else "closed_buzzer"


@partial("scoreboard", kept=256)
def _scoreboard(podiums: tuple[Podium, ...], **classes: bool) -> dict[str, Any]:
    return {"podiums": joined(list(map(_podium, podiums))), "count": len(podiums), **classes}


@partial("podium", kept=2048)
def _podium(podium: Podium) -> dict[str, Any]:
    player = podium.player
    return podium._asdict() | {
        "length": length_of_name(player.name),
        "face": face_of(podium.seat, player),
        "draining": podium.mood is Mood.RUINED or podium.lost_score,
        "score": figure(podium.score, podium.currency),
        "total": figure(player.total, podium.currency),
        "tokens": {
            (LOOKS[token.kind].paint, wedge_name(token.kind)): None for token in player.tokens
        },
    }
