"""A position in a game's changes: the latest one saved, or the latest that a screen has seen."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from games.models import Game
from games.storage import SavedGame
from puzzles.batches import in_batches

GAMES_A_QUERY = 500


class Cursor(NamedTuple):
    """Two counts that only rise. A change to the room is no move, so the version stays."""

    version: int = 0
    room_changes: int = 0

    @classmethod
    def of(cls, game: SavedGame) -> Self:
        return cls(game.version, game.room_changes)

    @classmethod
    def read(cls, text: str) -> Self:
        """Text that is no cursor counts as nothing seen."""
        counts = re.fullmatch(r"([0-9]{1,10})\.([0-9]{1,10})", text)
        return cls(int(counts[1]), int(counts[2])) if counts else cls()

    def __str__(self) -> str:
        return f"{self.version}.{self.room_changes}"

    def covers(self, other: "Cursor") -> bool:
        return self.version >= other.version and self.room_changes >= other.room_changes


def saved_cursors(game_ids: Sequence[str]) -> dict[str, Cursor]:
    """The cursors of those games that exist."""
    rows = Game.objects.values_list("pk", "version", "room_changes")
    return {
        game_id: Cursor(*counts)
        for batch in in_batches(game_ids, GAMES_A_QUERY)
        for game_id, *counts in rows.filter(pk__in=batch)
    }
