"""Which member of a team makes its moves."""

import time
from typing import NamedTuple

from django.db.models import Max, QuerySet
from django.dispatch import receiver

from games.models import Guest, Move, TeamTurn
from games.play.signals import move_saved
from games.play.storage import SavedGame
from games.rules import Phase, State
from games.rules.events import Buzzed, FinishCalled, Paused, Undone
from games.rules.state import BETWEEN_TURNS

OWN_TURN_SECONDS = 20
ANYONE = 0
NOT_PLAYED = {Paused, FinishCalled}


class Mover(NamedTuple):
    guest_id: int
    name: str
    until: float | None  # after this, any member may move

    def keeps_the_turn(self) -> bool:
        return self.until is None or time.time() < self.until


def mover_of(game: SavedGame) -> Mover | None:
    """The member whose turn it is, or who buzzed. With none, any member may move."""
    state = game.state
    buzzed = state.phase is Phase.TOSS_UP_ANSWER
    if not (game.teams and game.is_current and (buzzed or _turn_of(state))):
        return None
    members = _members(game, state.turn)
    chosen = _latest_member(game, buzzed=buzzed)
    # The first turn began before anyone had joined.
    found = members if chosen is None and not buzzed else members.filter(pk=chosen or ANYONE)
    if not (member := found.values_list("pk", "name").first()):
        return None
    return Mover(*member, until=None if buzzed or state.paused else _own_time_ends(game))


def _own_time_ends(game: SavedGame) -> float:
    deadline, seconds = game.state.turn_deadline, game.state.rules.turn_seconds
    return deadline - seconds / 2 if deadline and seconds else game.moved_at + OWN_TURN_SECONDS


@receiver(move_saved)
def after_move(before: SavedGame, after: SavedGame, guest_id: int | None, **_: object) -> None:
    if not after.teams:
        return
    happened = {type(event) for event in after.events}
    was, now = _turn_of(before.state), _turn_of(after.state)
    if Undone in happened:
        standing = Move.objects.filter(game=after.id, before__isnull=False)
        last_move = standing.aggregate(version=Max("version"))["version"] or 0
        TeamTurn.objects.filter(game=after.id, version__gt=last_move + 1).delete()
    elif Buzzed in happened:
        _note(after, guest_id or ANYONE, buzzed=True)
    elif was != now:
        if was and _latest_member(before, buzzed=False, took_over=False) is None:
            _give_to_next_member(before)  # That team's first turn, which had no row.
        if now:
            _give_to_next_member(after)
    elif now and not happened & NOT_PLAYED and _was_taken_over(mover_of(before), guest_id):
        _note(after, guest_id or ANYONE, took_over=True)


def _was_taken_over(mover: Mover | None, guest_id: int | None) -> bool:
    """By a teammate, or by the table once the member's own time was up."""
    if mover is None or mover.guest_id == guest_id:
        return False
    return guest_id is not None or not mover.keeps_the_turn()


def _turn_of(state: State) -> tuple[int, int] | None:
    """What tells one turn from the next, in the rounds that are played in turns."""
    if state.in_bonus or state.round.toss_up or state.phase in BETWEEN_TURNS:
        return None
    return state.round.position, state.turn


def _give_to_next_member(game: SavedGame) -> None:
    if members := list(_members(game, game.state.turn).values_list("pk", flat=True)):
        last = _latest_member(game, buzzed=False, took_over=False) or 0
        _note(game, next((member for member in members if member > last), members[0]))


def _note(game: SavedGame, member: int, **kind: bool) -> None:
    TeamTurn.objects.create(
        game_id=game.id, version=game.version, seat=game.state.turn, member=member, **kind
    )


def _latest_member(game: SavedGame, **kind: bool) -> int | None:
    turns = TeamTurn.objects.filter(game=game.id, seat=game.state.turn, **kind)
    return turns.order_by("-version").values_list("member", flat=True).first()


def _members(game: SavedGame, seat: int) -> QuerySet[Guest]:
    return Guest.objects.filter(room=game.room_id, seat=seat).order_by("pk")
