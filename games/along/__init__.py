"""Playing along: guests' lock-ins and stars, and a team's turns. See docs/playing-along.md."""

from games.along import rounds, team_turns
from games.along.results import stars_by_guest
from games.storage import SavedGame

__all__ = ["after_move", "stars_by_guest"]


def after_move(before: SavedGame, after: SavedGame, buzzer: int | None = None) -> None:
    """Call it in the transaction that saved the move, with the id of a guest who buzzed."""
    rounds.after_move(before, after)
    team_turns.after_move(before, after, buzzer)
