"""Let a winner who typed no name give one, once the game is on the leaderboard."""

from games import leaderboard
from games.models import Game, LeaderboardEntry, Player
from games.play import storage
from games.play.storage import SavedGame
from games.rooms.services import room_transaction


def is_wanted(game: SavedGame) -> bool:
    return game.state.player.unnamed and leaderboard.placing(game.id) is not None


def save(game_id: str, name: str, browser: str) -> bool:
    """Whether the winner now has this name. It is false if they already had another."""
    with room_transaction(game_id) as game:
        if not is_wanted(game):
            return game.state.player.name == name
        seat = game.state.turn
        named_by = browser if browser == game.holders[seat] and not game.teams else ""
        winner = Player.objects.filter(game_id=game_id, seat=seat)
        winner.update(name=name, unnamed=False, named_by=named_by)
        storage.rename_guests(game, storage.load(game_id))
        LeaderboardEntry.objects.filter(game_id=game_id).update(name=name)
        # Play again keeps a name that the table gave, and a guest's only while they stay.
        for row in Game.objects.filter(pk=game_id, owner=browser):
            row.setup[f"player{seat + 1}"] = name
            row.save(update_fields=["setup"])
    return True
