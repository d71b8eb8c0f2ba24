"""The strip about the guests: who moves for a team, how many have locked in, and who had it."""

import time
from enum import StrEnum
from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.utils.safestring import SafeString

from games.lock_ins import played, results
from games.lock_ins.attendance import still_there
from games.lock_ins.results import Placed, Ranking
from games.models import Answer, Grade, Guest
from games.play.storage import SavedGame
from games.rooms.team_turns import Mover, mover_of
from games.stage.partials import partial, render

FIRST_NAMED = 3
BEST_NAMED = 5


class LockIns(StrEnum):
    WAITING = "waiting"  # no puzzle is in play
    OPEN = "open"
    CLOSED = "closed"  # the puzzle is in play, but its answer has been shown
    JUDGED = "judged"


class Along(NamedTuple):
    """It says nothing of a lock-in but that it was made, until its round has ended."""

    guests: int
    position: int
    lock_ins: LockIns = LockIns.WAITING
    locked_in: int = 0
    out_of: int = 0  # how many may, if the strip is to say so
    worth: int = 0  # the stars for a right answer now
    right: int = 0
    graded: int = 0  # all who were there for the puzzle, if any of them answered
    first: tuple[Placed, ...] = ()
    # Once the game is over:
    best: Ranking = Ranking()
    results_of: str = ""  # its id, if it has results
    mover: Mover | None = None


def along_of(game: SavedGame) -> Along | None:
    """None, and no query, for a game with no room."""
    if not game.room_id:
        return None
    guests = Guest.objects.filter(room=game.room_id).count()
    along = Along(guests, game.state.round.position, mover=mover_of(game))
    if game.state.over and Answer.objects.filter(puzzle__game=game.id).exclude(grade="").exists():
        along = along._replace(best=results.best_solvers(game, BEST_NAMED), results_of=game.id)
    if not (guests and (puzzle := played.puzzle_up(game))):
        return along
    present = still_there(game, "answers__person__")
    counted = played.rows_of(game).annotate(
        made=Count("answers", filter=present & Q(answers__locked_in=True)),
        right=Count("answers", filter=Q(answers__stars__gt=0)),
        graded=Count("answers", filter=Q(answers__grade__gt="")),
        silent=Count("answers", filter=Q(answers__grade=Grade.NONE)),
    )
    found = counted.values_list("shown", "most_showing", "made", "right", "graded", "silent")
    shown, most_showing, made, right, graded, silent = next(iter(found), (0,) * 6)
    # The row may be a move ahead of `game`. Nothing is told before the board shows it.
    if puzzle.ended:
        return along._replace(
            lock_ins=LockIns.JUDGED,
            locked_in=made,
            right=right,
            graded=graded if graded > silent else 0,
            first=_first_right(game) if right and not game.state.rules.everyone_answers else (),
        )
    if game.state.over:
        return along
    return along._replace(
        lock_ins=LockIns.CLOSED if shown else LockIns.OPEN,
        locked_in=made,
        worth=played.worth(game, max(played.tiles_showing(game), most_showing)),
    )


def _first_right(game: SavedGame) -> tuple[Placed, ...]:
    right = Answer.objects.filter(
        still_there(game, "person__"), puzzle__in=played.rows_of(game), stars__gt=0
    )
    first = right.order_by("made_at", "pk").values_list("person__name", "stars")[:FIRST_NAMED]
    return tuple(Placed(place, *row) for place, row in enumerate(first, 1))


def strip_parts(game: SavedGame, along: Along | None) -> dict[str, SafeString]:
    """The same for every screen. A game with no room has none, and its page has empty places."""
    if not along:
        return {}
    mover = along.mover
    left = mover and mover.until and f"{max(0, mover.until - time.time()):.1f}"
    # Without the time, the strip is rendered once for a turn, and a page leaves it in place.
    timeless = along._replace(
        mover=mover and mover._replace(until=None), guests=along.guests > 0, worth=0
    )
    if game.state.rules.everyone_answers:  # Its card says who had it.
        out_of = along.guests if along.lock_ins is LockIns.OPEN else 0
        timeless = timeless._replace(graded=0, out_of=out_of)
    worth = played.winnings(game, along.worth) or along.worth
    return {
        "along_cue": render("lock_ins/cue.html", along=along, left=left, worth=worth),
        "along_styles": _styles(),
        "along": _strip(timeless, game.state.player.name if mover else "", game.state.turn),
    }


@partial("lock_ins/styles.html", has_words=False)
def _styles() -> dict[str, Any]:
    return {}


@partial("lock_ins/strip.html")
def _strip(along: Along, team: str, seat: int) -> dict[str, Any]:
    return {"along": along, "team": team, "seat": seat}
