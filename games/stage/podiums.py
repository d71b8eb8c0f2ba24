"""The players' podiums, on the stage and on the spinner."""

from dataclasses import replace
from typing import Any

from django.utils.safestring import SafeString

from games.rules import Action, Phase, Player, View
from games.rules.state import EVERYONES
from games.stage.faces import face_of, lost_round_money, mood_of
from games.stage.partials import joined, partial, piece
from games.stage.screen import Screen
from games.stage.wedge_looks import LOOKS, wedge_name
from games.stage.wording import figure, length_of_name

NOBODYS_TURN = (*EVERYONES, Phase.CHOOSING, Phase.QUIT, Phase.TOSS_UP_READY, Phase.TOSS_UP)
IN_A_TOSS_UP = (Phase.TOSS_UP_READY, Phase.TOSS_UP, Phase.TOSS_UP_ANSWER)
# The spinner writes scores large until one has six digits.
LONG_SCORE = 100_000


def scoreboard(screen: Screen) -> SafeString:
    view, for_children = screen.view, screen.view.rules.for_children
    nobody_won = view.phase is Phase.ROUND_OVER and view.solver is None
    lit = () if view.phase in NOBODYS_TURN or nobody_won else view.winners or (view.turn,)
    podiums = []
    for seat, player in enumerate(view.players):
        button, lost_score = _buzzer(view, seat), lost_round_money(seat, view)
        if for_children and view.solver is None:  # A round's points are the child's from the start.
            player = replace(player, total=player.total + player.score)
        podium = _podium(
            seat,
            replace(player, score=0) if lost_score else player,
            view.rules.currency,
            up=seat in lit,
            playing=seat in (*view.contenders, *lit) and button != "locked_out",
            mood=mood_of(seat, screen.events, view),
            button=button,
            on_phone=screen.on_phones[seat],
            lost_score=lost_score,
            place=place_of(seat, view) if view.winners and not for_children else 0,
        )
        podiums.append(podium)
    totals = view.in_bonus or view.over or bool(view.toss_up) or view.rules.everyone_answers
    return _row(podiums, totals=totals or for_children)


def spinner_scoreboard(screen: Screen) -> SafeString:
    view = screen.view
    lit = view.winners if view.over else (view.turn,)
    playing = view.winners or view.contenders
    waiting = set(playing) - set(lit) if Action.GIVE_TURN in view.actions else set()
    # From the bonus round on only the totals count, so they take the round score's place.
    by_total = view.in_bonus or bool(view.winners)
    players = [replace(each, score=each.total) if by_total else each for each in view.players]
    podiums = [
        _podium(
            seat,
            player,
            view.rules.currency,
            up=seat in lit,
            playing=seat in playing,
            mood=mood_of(seat, screen.events, view),
            button="give_turn" if seat in waiting else "",
        )
        for seat, player in enumerate(players)
    ]
    return _row(podiums, by_total=by_total, roomy=all(each.score < LONG_SCORE for each in players))


def contestant(seat: int, player: Player, currency: str) -> dict[str, Any]:
    """A player as a podium or a card shows one."""
    return {
        "seat": seat,
        "player": player,
        "name": player.name,
        "length": length_of_name(player.name),
        "face": face_of(seat, player),
        "score": figure(player.score, currency),
        "total": figure(player.total, currency),
    }


def place_of(seat: int, view: View) -> int:
    """Level totals share a place, but a finalist who is level has won."""
    if seat in view.winners:
        return 1
    total = view.players[seat].total
    return 1 + sum(each.total > total or n in view.winners for n, each in enumerate(view.players))


def _buzzer(view: View, seat: int) -> str:
    if not view.toss_up or view.phase not in IN_A_TOSS_UP or seat not in view.contenders:
        return ""
    if seat in view.toss_up.locked_out:
        return "locked_out"
    if view.players[seat].computer:
        return ""
    return "buzzer" if view.phase is Phase.TOSS_UP else "closed_buzzer"


def _row(podiums: list[SafeString], **classes: bool) -> SafeString:
    return piece("scoreboard", podiums=joined(podiums), count=len(podiums), **classes)


@partial("podium", kept=2048)
def _podium(seat: int, player: Player, currency: str, **state: object) -> dict[str, Any]:
    tokens = dict.fromkeys(
        (LOOKS[each.kind].paint, wedge_name(each.kind)) for each in player.tokens
    )
    return contestant(seat, player, currency) | state | {"tokens": tokens}
