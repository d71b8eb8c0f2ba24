"""A game's seats as its room sees them. `Guest.seat` is the one record of who sits where.

Without teams, a seat that the table left unnamed has its guest's name until they leave.
"""

from typing import NamedTuple

from django.db.models import QuerySet
from django.dispatch import receiver

from games.models import Game, Guest, Player, plain_sql
from games.play.seat_labels import seat_label
from games.play.signals import move_saved
from games.play.storage import SavedGame
from games.rooms.services import guests_changed
from games.rules.names import folded
from games.rules.state import OVER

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


def name_seats(game_id: str) -> None:
    """Call it after any change of seats. A finished game keeps the names it was played under."""
    game = Game.objects.values("room_id", "teams", "phase").get(pk=game_id)
    if game["phase"] in OVER:
        return
    players = list(Player.objects.filter(game_id=game_id))
    alone = Guest.objects.filter(room_id=game["room_id"], seat__isnull=False)
    guests = {} if game["teams"] else {guest.seat: guest for guest in alone}
    borrowers = [player for player in players if player.unnamed or player.named_by]
    for player in borrowers:
        if not (player.seat in guests and guests[player.seat].browser == player.named_by):
            player.name, player.unnamed = seat_label(player.seat, game["teams"]), True
            player.named_by = ""
    for player in borrowers:
        guest, taken = guests.get(player.seat), {folded(each.name) for each in players}
        if guest and player.unnamed and guest.folded_name not in taken:
            player.name, player.unnamed, player.named_by = guest.name, False, guest.browser
    Player.objects.bulk_update(borrowers, ["name", "unnamed", "named_by"])


def namesake_of(game: SavedGame, seat: int) -> QuerySet[Guest]:
    """The guest whose name this seat has, if there is one."""
    named_by = Player.objects.filter(game_id=game.id, seat=seat).values("named_by")
    return Guest.objects.filter(room__game=game.id, browser__in=named_by)


def rename_namesake(game: SavedGame, seat: int, name: str) -> None:
    if namesake_of(game, seat).update(name=name, folded_name=folded(name)):
        guests_changed.send(Guest, game_id=game.id)


@receiver(move_saved)
def _follow_a_correction(before: SavedGame, after: SavedGame, **_: object) -> None:
    for seat, (was, now) in enumerate(zip(before.state.players, after.state.players, strict=True)):
        if was.name != now.name:
            rename_namesake(after, seat, now.name)
