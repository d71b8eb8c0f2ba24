"""The public list of winners. docs/leaderboard.md says how it stays quick at any size."""

from games.leaderboard.services import Placing, add, is_hidden, placing, record

__all__ = ["Placing", "add", "is_hidden", "placing", "record"]
