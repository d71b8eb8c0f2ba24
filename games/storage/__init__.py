"""Games in the database: a state goes in as rows, and comes back equal."""

from games.storage.queries import Overtaken, create, load, save, undo
from games.storage.saved_game import SavedGame

__all__ = ["Overtaken", "SavedGame", "create", "load", "save", "undo"]
