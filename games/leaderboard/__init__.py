"""The public list of winners. docs/leaderboard.md says how it stays quick at any size."""

from games.leaderboard.moderation import hidden_seats
from games.leaderboard.ranks import Placing, placing
from games.leaderboard.services import add, record

__all__ = ["Placing", "add", "hidden_seats", "placing", "record"]
