"""A position in a game's changes: the latest one saved, or the latest that a screen has seen."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from games.models import Game
from games.play.storage import SavedGame
from games.rules import Phase
from puzzles.batches import in_batches

GAMES_A_QUERY = 500


class Cursor(NamedTuple):
    """Neither a change to the room nor a tile that time turns is a move, so the version stays."""

    version: int = 0
    room_changes: int = 0
    tiles: int = 0  # that show, while a toss-up's clock runs

    @classmethod
    def of(cls, game: SavedGame) -> Self:
        current = game.state.round
        runs = game.state.phase is Phase.TOSS_UP and current.deadline is not None
        tiles = current.toss_up.turned if runs and current.toss_up else 0
        return cls(game.version, game.room_changes, tiles)

    @classmethod
    def read(cls, text: str) -> Self:
        """Text that is no cursor counts as nothing seen."""
        counts = re.fullmatch(r"([0-9]{1,10})\.([0-9]{1,10})(?:\.([0-9]{1,4}))?", text)
        return cls(*map(int, counts.groups("0"))) if counts else cls()

    def __str__(self) -> str:
        return f"{self.version}.{self.room_changes}" + (f".{self.tiles}" if self.tiles else "")

    def covers(self, other: "Cursor") -> bool:
        is_as_far = (self.version, self.tiles) >= (other.version, other.tiles)
        return is_as_far and self.room_changes >= other.room_changes


def saved_cursors(game_ids: Sequence[str]) -> dict[str, Cursor]:
    """The cursors of those games that exist, without their tiles."""
    rows = Game.objects.values_list("pk", "version", "room_changes")
    return {
        game_id: Cursor(*counts)
        for batch in in_batches(game_ids, GAMES_A_QUERY)
        for game_id, *counts in rows.filter(pk__in=batch)
    }
