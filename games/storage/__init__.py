"""Games in the database: a state goes in as rows, and comes back equal."""

from games.storage.guest_names import rename_guests
from games.storage.load_save import Overtaken, change_setup, create, load, save
from games.storage.saved_game import SavedGame
from games.storage.undo_move import undo

__all__ = [
    "Overtaken",
    "SavedGame",
    "change_setup",
    "create",
    "load",
    "rename_guests",
    "save",
    "undo",
]
