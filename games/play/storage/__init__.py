"""Games in the database: a state goes in as rows, and comes back equal."""

from games.play.storage.load_save import (
    VersionConflict,
    change_setup,
    create,
    load,
    save,
    save_clocks,
)
from games.play.storage.saved_game import SavedGame
from games.play.storage.undo_move import undo

__all__ = [
    "SavedGame",
    "VersionConflict",
    "change_setup",
    "create",
    "load",
    "save",
    "save_clocks",
    "undo",
]
