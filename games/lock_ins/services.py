"""A guest locks in an answer. It is no move, and is not judged here."""

from contextlib import suppress

from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import service
from games.lock_ins import attendance, played
from games.play import notices
from games.play.storage import SavedGame
from games.rooms import roles
from games.rules import Action, Move, Refused, arguments
from games.service import NotYours, OldVersion
from games.visitors.browsers import Visitor

NOT_A_GUEST = _("Only a guest of this room can lock in an answer. Join it first.")
EARLIER_PUZZLE = _("That answer was for an earlier puzzle, so it was not locked in.")

# It saves nothing unless the game is as it was loaded, and its puzzle is open to this browser.
_UPSERT = """
    INSERT INTO games_answer (puzzle_id, person_id, text, locked_in, made_at, showing)
    SELECT puzzle.id, person.id, %(text)s, TRUE, %(now)s,
        CASE WHEN puzzle.most_showing > %(showing)s THEN puzzle.most_showing ELSE %(showing)s END
    FROM games_game game
    JOIN games_room room ON room.game_id = game.id
    JOIN games_guest guest ON guest.room_id = room.id AND guest.browser = %(browser)s
    JOIN games_guestscore person ON person.game_id = game.id AND person.browser = %(browser)s
    JOIN games_playedpuzzle puzzle ON puzzle.game_id = game.id
    WHERE game.id = %(game)s AND game.version = %(loaded)s
        AND puzzle.position = %(position)s AND puzzle.answer = %(answer)s
        AND puzzle.up_since <= %(seen)s AND NOT puzzle.shown
    ON CONFLICT (puzzle_id, person_id) DO UPDATE
    SET text = excluded.text, locked_in = TRUE, made_at = excluded.made_at,
        showing = excluded.showing
    RETURNING showing
"""


class _NotSaved(Exception):
    pass


def lock_in(game: SavedGame, typed: str, visitor: Visitor, version: int | None = None) -> int:
    """The stars that it wins if it is right. `version` is the one that the guest's page shows."""
    seen = game.version if version is None else version
    with suppress(_NotSaved, Refused):
        return _save(game, typed, visitor.browser, seen)
    game = service.load_current(game.id)
    _refuse_or_prepare(game, typed, visitor, seen)
    return lock_in(game, typed, visitor, seen)


def _save(game: SavedGame, typed: str, browser: str, seen: int) -> int:
    puzzle = played.puzzle_up(game)
    in_play = puzzle and not (puzzle.ended or game.state.over or game.state.paused)
    if not (puzzle and in_play and game.round_version <= seen <= game.version):
        raise _NotSaved
    values: dict[str, str | int | None] = {
        "game": game.id,
        "loaded": game.version,
        "seen": seen,
        "position": puzzle.position,
        "answer": puzzle.answer,
        "browser": browser,
        "text": _attempt(game, typed),
        "showing": played.tiles_showing(game),
        "now": connection.ops.adapt_datetimefield_value(timezone.now()),
    }
    with transaction.atomic(), connection.cursor() as cursor:
        # A move takes the same lock, so this is saved before its puzzle is judged, or never.
        notices.room_changed(game.id, rearranged=False)
        cursor.execute(_UPSERT, values)
        if not (saved := cursor.fetchall()):
            raise _NotSaved
    return played.worth(game, saved[0][0])


def _refuse_or_prepare(game: SavedGame, typed: str, visitor: Visitor, seen: int) -> None:
    """Say why it was not saved. With no reason, a move came first or a row was still to be made."""
    if not roles.guest_of(visitor, game):
        raise NotYours(NOT_A_GUEST)
    if not game.is_current or seen < game.round_version:
        raise OldVersion(EARLIER_PUZZLE)
    if not (puzzle := played.puzzle_up(game)):
        raise Refused(_("No puzzle is up yet."))
    with transaction.atomic():
        row = played.row_for(game)
        attendance.enrol(game.id, visitor.browser)
    if not max(game.round_version, row.up_since) <= seen <= game.version:
        raise OldVersion(EARLIER_PUZZLE)
    if row.shown or puzzle.ended:
        raise Refused(_("Too late: this puzzle's answer has been shown."))
    if game.state.over:
        raise Refused(_("Too late: the game is over."))
    if game.state.paused:
        raise Refused(_("The game is on a break. Send your answer when it goes on."))
    _attempt(game, typed)


def _attempt(game: SavedGame, typed: str) -> str:
    return arguments.attempt(Move(Action.SOLVE, answer=typed), game.state.language)
