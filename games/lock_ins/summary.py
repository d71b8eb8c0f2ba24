"""Playing along as the whole room may see it, and as one guest may."""

from enum import StrEnum
from typing import NamedTuple

from django.db.models import Count, Q

from games.lock_ins import results, rounds
from games.lock_ins.results import Placed
from games.models import Guest, LockIn, Solver
from games.play.storage import SavedGame
from games.rooms.team_turns import Mover, mover_of

FIRST_NAMED = 3
BEST_NAMED = 5


class LockIns(StrEnum):
    WAITING = "waiting"  # no puzzle is in play
    OPEN = "open"
    CLOSED = "closed"  # the answer was shown, and that was undone
    JUDGED = "judged"


class Along(NamedTuple):
    """It says nothing of a lock-in but that it was made, until its round has ended."""

    guests: int
    position: int
    lock_ins: LockIns
    locked_in: int = 0
    right: int = 0
    first: tuple[Placed, ...] = ()
    best: tuple[Placed, ...] = ()  # once the game is over
    mover: Mover | None = None


class Own(NamedTuple):
    """A guest's lock-in for the puzzle that is up."""

    answer: str
    hidden: int
    tiles: int
    stars: int | None


class Standing(NamedTuple):
    stars: int
    place: int | None  # none until someone has scored


def along_of(game: SavedGame) -> Along | None:
    """None, and no query, for a game with no room."""
    if not game.room_id:
        return None
    guests = Guest.objects.filter(room=game.room_id).count()
    along = Along(guests, game.state.round.position, LockIns.WAITING, mover=mover_of(game))
    if game.state.over:
        along = along._replace(best=results.best_solvers(game.id, BEST_NAMED))
    if not (guests and (puzzle := rounds.puzzle_up(game))):
        return along
    present = Q(lock_ins__solver__guest__isnull=False)
    counted = rounds.row_of(game.id, puzzle).annotate(
        made=Count("lock_ins", filter=present),
        right=Count("lock_ins", filter=present & Q(lock_ins__stars__gt=0)),
    )
    found = counted.values_list("pk", "shown", "judged", "made", "right")
    pk, shown, judged, made, right = next(iter(found), (0, False, False, 0, 0))
    # The row may be a move ahead of `game`. Nothing is told before the board shows it.
    if puzzle.ended and judged:
        first = results.first_right(pk, FIRST_NAMED) if right else ()
        return along._replace(lock_ins=LockIns.JUDGED, locked_in=made, right=right, first=first)
    if puzzle.ended or game.state.over:
        return along
    return along._replace(lock_ins=LockIns.CLOSED if shown else LockIns.OPEN, locked_in=made)


def own_lock_in(game: SavedGame, guest_id: int) -> Own | None:
    if not (puzzle := rounds.puzzle_up(game)):
        return None
    own = LockIn.objects.filter(round__in=rounds.row_of(game.id, puzzle), solver__guest=guest_id)
    return next((Own(*row) for row in own.values_list(*Own._fields)), None)


def standing_of(game_id: str, guest_id: int) -> Standing:
    solvers = Solver.objects.filter(game=game_id, guest__isnull=False)
    stars = next(iter(solvers.filter(guest=guest_id).values_list("stars", flat=True)), 0)
    ahead = solvers.filter(stars__gt=stars).count()
    return Standing(stars, ahead + 1 if stars or ahead else None)
