"""Changes to a room: seats taken and freed, and its lock. None is a move."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from games import access, live, storage
from games.access import Visitor
from games.blocked_words import why_blocked
from games.models import Game, Player, Room
from games.rules.names import why_not_a_name
from games.stage.wording import refusal_text
from games.storage import SavedGame
from puzzles.text import visible_line

LOCKED = _("This room is locked. Ask whoever runs the game to unlock it.")


def room_of(game_id: str) -> Room:
    return Room.objects.get_or_create(game_id=game_id)[0]


@contextmanager
def room_transaction(game_id: str) -> Iterator[SavedGame]:
    """Locks and loads the game, and publishes the change to its screens after the commit."""
    with transaction.atomic():
        Game.objects.select_for_update().values("pk").get(pk=game_id)
        yield storage.load(game_id)
        live.publish_room_change(game_id)


class SeatRefused(Exception):
    """Its message is shown to the guest."""


class Seat(NamedTuple):
    place: int  # from 0
    name: str
    computer: bool
    taken: bool
    unnamed: bool = False  # A guest may name such a seat. A name that the table gave stays.

    @property
    def free(self) -> bool:
        return not self.computer and not self.taken


def seats_of(game: SavedGame) -> list[Seat]:
    return [
        Seat(place, player.name, bool(player.computer), bool(game.holders[place]), player.unnamed)
        for place, player in enumerate(game.state.players)
    ]


def seat_from_field(game: SavedGame, field: str) -> Seat | None:
    """The seat whose number a form sent."""
    return next((seat for seat in seats_of(game) if str(seat.place) == field), None)


def take_seat(game_id: str, field: str, name: str, visitor: Visitor) -> None:
    """A browser that is in the game already stays as it is, so a double click takes one seat."""
    with room_transaction(game_id) as game:
        if not access.may_take_a_seat(visitor, game):
            return
        if room_of(game_id).locked:
            raise SeatRefused(LOCKED)
        seat = seat_from_field(game, field)
        if seat is None or seat.computer:
            raise SeatRefused(_("Choose one of the free seats."))
        if seat.taken:
            raise SeatRefused(_("Someone has just taken that seat."))
        row = Player.objects.filter(game_id=game_id, seat=seat.place)
        if seat.unnamed and name.strip():
            row.update(name=_checked_name(name.strip(), seat, game), unnamed=False)
        row.update(holder=visitor.browser)


def free_seat(game_id: str, seat: int) -> None:
    with room_transaction(game_id):
        Player.objects.filter(game_id=game_id, seat=seat).update(holder="")


def set_locked(game_id: str, locked: bool) -> None:
    with room_transaction(game_id):
        Room.objects.filter(pk=room_of(game_id).pk).update(locked=locked)


def _checked_name(typed: str, seat: Seat, game: SavedGame) -> str:
    name, others = visible_line(typed), [other.name for other in seats_of(game) if other != seat]
    if reason := why_not_a_name(typed, others) or why_blocked([name]).get(name):
        raise SeatRefused(refusal_text(reason))
    return name
