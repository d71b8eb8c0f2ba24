"""Each game is a live channel, named by its id. This says what it holds, and when it is due."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from django.dispatch import receiver
from django.utils import translation

from games import live, service
from games.live import Cursor, Snapshot
from games.lock_ins.played import puzzle_up
from games.lock_ins.scores import end_if_all_have_answered
from games.models import Game, plain_sql
from games.play import schedule
from games.play.signals import move_saved
from games.play.storage import SavedGame
from games.screens import parts
from games.stage.board import board_pieces
from games.stage.wheel import face
from puzzles.batches import in_batches

GAMES_A_QUERY = 500
_CURSORS = """
    SELECT id, version, COALESCE(count, 0)
    FROM games_game LEFT JOIN games_roomchanges ON game_id = id WHERE id IN ({})
"""


@receiver(move_saved)
def announce_move(after: SavedGame, **_: object) -> None:
    live.announce(after.id, partial(snapshot_of, after))


def snapshot_of(game: SavedGame, last: Snapshot | None) -> Snapshot:
    screen, shared, guests = parts.rendered_once(game)
    view = screen.view
    with translation.override(game.interface):
        pieces: dict[str, Sequence[str]] = {
            "board": board_pieces(view.board, view.language.code),
            # A page turns its wheel to the cue's angle, so only a new face is sent.
            "wheel": [] if view.solo else [face(view.wheel, view.rules.currency, view.in_bonus)],
        }
    # These take a while in a full room, so each is made again only when its key changes.
    names = tuple(player.name for player in game.state.players)  # A rename may be a guest's too.
    own: dict[Hashable, Callable[[SavedGame], Mapping[str, str]]] = {
        ("standings", game.rearranged, guests, names): parts.standings,
        ("results", puzzle_up(game), game.state.over): parts.new_results,
    }
    return Snapshot(
        cursor=parts.cursor_of(game),
        shared=shared,
        pieces=pieces,
        own={key: last.own[key] if last and key in last.own else own[key](game) for key in own},
        due_at=schedule.next_due(game, game.now),
        last=game.is_final,
    )


def _read(game_id: str, last: Snapshot | None) -> Snapshot | None:
    """This also applies a deadline, and lets a computer make its due move."""
    try:
        return snapshot_of(end_if_all_have_answered(service.load_followed(game_id)), last)
    except Game.DoesNotExist:
        return None


def _saved_cursors(game_ids: Sequence[str]) -> dict[str, Cursor]:
    return {
        game_id: Cursor(version, changes)
        for batch in in_batches(game_ids, GAMES_A_QUERY)
        for game_id, version, changes in plain_sql.rows(
            _CURSORS.format(", ".join(["%s"] * len(batch))), *batch
        )
    }


GAMES = live.Source(
    re.compile(r"/games/([-\w]{1,64})/(events|news)", re.ASCII), _read, _saved_cursors
)
