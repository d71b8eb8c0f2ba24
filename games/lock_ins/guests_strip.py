"""The strip about the guests: who moves for a team, how many have locked in, and who had it."""

import time
from enum import StrEnum
from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.utils.safestring import SafeString

from games.lock_ins import played, results
from games.lock_ins.attendance import still_there
from games.lock_ins.results import Placed, Ranking
from games.models import Answer, Grade, plain_sql
from games.play.storage import SavedGame
from games.rooms.team_turns import Mover, mover_of
from games.stage.partials import partial, render

FIRST_NAMED = 3
BEST_NAMED = 5

_GUESTS = "SELECT COUNT(*) FROM games_guest WHERE room_id = %s"
_IN_PLAY = """
    SELECT puzzle.shown, puzzle.most_showing, (
        SELECT COUNT(*) FROM games_answer answer
        JOIN games_guestscore person ON person.id = answer.person_id
        JOIN games_guest guest ON guest.room_id = %s AND guest.browser = person.browser
        WHERE answer.puzzle_id = puzzle.id AND answer.locked_in
    )
    FROM games_playedpuzzle puzzle
    WHERE puzzle.game_id = %s AND puzzle.position = %s AND puzzle.answer = %s
"""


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
    ((guests,),) = plain_sql.rows(_GUESTS, game.room_id)
    along = Along(guests, game.state.round.position, mover=mover_of(game))
    if game.state.over and Answer.objects.filter(puzzle__game=game.id).exclude(grade="").exists():
        along = along._replace(best=results.best_solvers(game, BEST_NAMED), results_of=game.id)
    if not (guests and (puzzle := played.puzzle_up(game))):
        return along
    if not (puzzle.ended or game.state.over):
        found = plain_sql.rows(_IN_PLAY, game.room_id, game.id, puzzle.position, puzzle.answer)
        shown, most_showing, made = found[0] if found else (False, 0, 0)
        return along._replace(
            lock_ins=LockIns.CLOSED if shown else LockIns.OPEN,
            locked_in=made,
            worth=played.worth(game, max(played.tiles_showing(game), most_showing)),
        )
    if not puzzle.ended:
        return along
    present = still_there(game, "answers__person__")
    counted = played.rows_of(game).annotate(
        made=Count("answers", filter=present & Q(answers__locked_in=True)),
        right=Count("answers", filter=Q(answers__stars__gt=0)),
        graded=Count("answers", filter=Q(answers__grade__gt="")),
        silent=Count("answers", filter=Q(answers__grade=Grade.NONE)),
    )
    counts = counted.values_list("made", "right", "graded", "silent")
    made, right, graded, silent = next(iter(counts), (0,) * 4)
    return along._replace(
        lock_ins=LockIns.JUDGED,
        locked_in=made,
        right=right,
        graded=graded if graded > silent else 0,
        first=_first_right(game) if right and not game.state.rules.everyone_answers else (),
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
