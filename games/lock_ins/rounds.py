"""Open a puzzle's lock-ins, close them and judge them, as the game moves on."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce
from django.dispatch import receiver

from games.models import Guest, LockIn, LockInRound, Solver
from games.play.signals import move_saved
from games.play.storage import SavedGame
from games.rules import Phase
from games.rules.events import Skipped, Undone
from games.rules.stars import Tiles
from games.rules.state import Mode
from puzzles.marking import Mark


class PuzzleUp(NamedTuple):
    position: int
    answer: str
    ended: bool  # its answer is on the board


def puzzle_up(game: SavedGame) -> PuzzleUp | None:
    state, current = game.state, game.state.round
    if state.mode is Mode.SPINNER or state.phase is Phase.CHOOSING or not current.puzzle.answer:
        return None
    ended = current.answer_is_out or state.phase is Phase.WON
    return PuzzleUp(current.position, current.puzzle.answer, ended)


def row_of(game_id: str, puzzle: PuzzleUp) -> QuerySet[LockInRound]:
    """None or one. A puzzle has no row until something is to be kept of it."""
    return LockInRound.objects.filter(game=game_id, position=puzzle.position, answer=puzzle.answer)


@receiver(move_saved)
def after_move(before: SavedGame, after: SavedGame, **_: object) -> None:
    was, now = puzzle_up(before), puzzle_up(after)
    if was == now:
        return
    happened = {type(event) for event in after.events}
    if was and (Skipped in happened or (was.ended and Undone in happened)):
        _save(after.id, was, shown=True)
    if Undone in happened:
        _withdraw_stars(after.id, after.state.round.position + bool(now and now.ended))
    if not (now and after.room_id):  # Nobody can have locked in.
        return
    if not (was and was[:2] == now[:2]):
        _save(after.id, now, up_since=after.version)
    elif now.ended and Skipped not in happened:
        _save(after.id, now, shown=True, judged=True)
        _judge(after, now)


def _save(game_id: str, puzzle: PuzzleUp, **columns: int) -> None:
    row = LockInRound(game_id=game_id, position=puzzle.position, answer=puzzle.answer, **columns)
    LockInRound.objects.bulk_create(
        [row],
        update_conflicts=True,
        unique_fields=("game", "position", "answer"),
        update_fields=list(columns),
    )


def _judge(game: SavedGame, puzzle: PuzzleUp) -> None:
    lock_ins = LockIn.objects.filter(round__in=row_of(game.id, puzzle))
    is_right = cache(lambda answer: game.state.mark(answer) is Mark.RIGHT)
    by_stars = defaultdict(list)
    for pk, answer, *tiles in lock_ins.values_list("pk", "answer", "hidden", "tiles"):
        by_stars[Tiles(*tiles).stars if is_right(answer) else 0].append(pk)
    for stars, pks in by_stars.items():
        LockIn.objects.filter(pk__in=pks).update(stars=stars)
    if game.is_current:
        _list_every_guest(game)
    if by_stars:
        _add_up_stars(game.id)


def _list_every_guest(game: SavedGame) -> None:
    """The results also name those who locked nothing in, and outlast the room's changes."""
    listed = set(Solver.objects.filter(game=game.id).values_list("guest", "name", "seat"))
    present = Guest.objects.filter(room=game.room_id).values_list("pk", "name", "seat")
    Solver.objects.bulk_create(
        [
            Solver(game_id=game.id, guest_id=pk, name=name, seat=seat)
            for pk, name, seat in present
            if (pk, name, seat) not in listed
        ],
        update_conflicts=True,
        unique_fields=("game", "guest"),
        update_fields=("name", "seat"),
    )


def _withdraw_stars(game_id: str, from_position: int) -> None:
    """Of the rounds whose end was undone. They are judged anew if they end again."""
    undone = LockInRound.objects.filter(game=game_id, position__gte=from_position, judged=True)
    if LockIn.objects.filter(round__in=undone).update(stars=None):
        _add_up_stars(game_id)
    undone.update(judged=False)


def _add_up_stars(game_id: str) -> None:
    own = LockIn.objects.filter(solver=OuterRef("pk")).values("solver")
    total = Subquery(own.annotate(total=Sum("stars")).values("total"))
    Solver.objects.filter(game=game_id).update(stars=Coalesce(total, 0))
