"""The spinner's players, saved as whole values rather than as corrections."""

from collections.abc import Sequence

from games.rules import Correction, Player
from games.spinner import services
from games.storage import SavedGame


def seat(game: SavedGame, players: Sequence[Player]) -> None:
    seated = game.state.players
    if len(players) != len(seated):
        services.change_seats(game, players, range(len(players)))
        return
    corrections = [
        Correction(place, player.name, player.score, player.total)
        for place, player in enumerate(players)
    ]
    services.correct(game, corrections)


def changes_seats(game: SavedGame, players: Sequence[Player]) -> bool:
    """Whether anyone comes or goes, or takes a name that another seat has now."""
    seats = {player.name.casefold(): place for place, player in enumerate(game.state.players)}
    moved = (seats.get(each.name.casefold(), place) != place for place, each in enumerate(players))
    return len(players) != len(seats) or any(moved)
