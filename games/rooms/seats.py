"""A game's seats as its room sees them. `Guest.seat` is the one record of who sits where."""

from typing import NamedTuple

from games.models import plain_sql
from games.play.storage import SavedGame

_HEAD_COUNTS = "SELECT seat, COUNT(*) FROM games_guest WHERE room_id = %s GROUP BY seat"


class Seat(NamedTuple):
    place: int  # from 0
    name: str
    computer: bool
    guests: int
    unnamed: bool  # A guest may name such a seat. A name that the table gave stays.

    @property
    def free(self) -> bool:
        return not (self.computer or self.guests)


def head_counts(game: SavedGame) -> dict[int | None, int]:
    """How many guests each seat has, and under None the audience."""
    if not game.is_current:
        return {}
    return dict(plain_sql.rows(_HEAD_COUNTS, game.room_id))


def seats_of(game: SavedGame, counts: dict[int | None, int] | None = None) -> list[Seat]:
    counts = head_counts(game) if counts is None else counts
    return [
        Seat(place, player.name, bool(player.computer), counts.get(place, 0), player.unnamed)
        for place, player in enumerate(game.state.players)
    ]


def peoples_seats(game: SavedGame) -> list[int]:
    return [place for place, player in enumerate(game.state.players) if not player.computer]


def seat_numbered(seats: list[Seat], field: str) -> Seat | None:
    """The seat whose number a form sent."""
    return next((seat for seat in seats if str(seat.place) == field), None)
