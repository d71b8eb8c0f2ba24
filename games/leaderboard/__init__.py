"""The public list of winners. Indexes and `ranks` keep it quick at any size."""

from games.leaderboard.moderation import hidden_seats
from games.leaderboard.ranks import Placing, placing
from games.leaderboard.services import add, record

__all__ = ["Placing", "add", "hidden_seats", "placing", "record"]
