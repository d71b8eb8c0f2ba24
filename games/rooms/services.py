"""A game's room, its seats and its settings. No change here is a move."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games import live
from games.models import Game, Guest, Player, Room
from games.play import storage
from games.play.storage import SavedGame
from games.rules.names import folded
from games.rules.state import OVER
from games.stage.wording import seat_label

LOCKED = _("This room is locked. Ask whoever runs the game to unlock it.")
NO_GUEST = 2**53  # for `announce_roles`, when only the table and the host need to look


class SeatRefused(Exception):
    """Its message is shown to whoever asked."""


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


def room_of(game_id: str) -> Room:
    """The room that plays or played this game, made now if there is none."""
    if room := Room.objects.filter(games=game_id).first():
        return room
    with room_transaction(game_id) as game:
        if game.room_id:
            return Room.objects.get(pk=game.room_id)
        return Room.objects.create(id=game_id, game_id=game_id)


@contextmanager
def room_transaction(game_id: str) -> Iterator[SavedGame]:
    """Locks and loads the game, speaks its language, and tells its screens after the commit."""
    with transaction.atomic():
        live.publish_room_change(game_id)
        game = storage.load(game_id)
        with translation.override(game.interface):
            yield game


def announce_roles(game_id: str, guest_id: int = 0) -> None:
    """Tell the screens that one guest's standing has changed, or else that anyone's may have.

    Frames carry these two numbers, so that only the screens concerned ask what they are now.
    """
    game = Game.objects.filter(pk=game_id)
    game.update(role_changes=F("role_changes") + 1, changed_guest=guest_id)


def settle_seats(game_id: str) -> None:
    """Give each seat its first guest, and that guest's name if the table gave it none."""
    game = Game.objects.values("room_id", "teams", "phase").get(pk=game_id)
    players = list(Player.objects.filter(game_id=game_id))
    members = Guest.objects.filter(room_id=game["room_id"])
    firsts = [members.filter(seat=player.seat).first() for player in players]
    # A finished game keeps the names that it was played under.
    borrowers = [p for p in players if (p.unnamed or p.named_by) and game["phase"] not in OVER]
    for player, first in zip(players, firsts, strict=True):
        player.holder = first.browser if first else ""
        if player in borrowers and (game["teams"] or not first or player.named_by != first.browser):
            player.name, player.unnamed = seat_label(player.seat, game["teams"]), True
            player.named_by = ""
    for player in borrowers:
        first, names = firsts[player.seat], {folded(each.name) for each in players}
        if first and player.unnamed and not game["teams"] and first.folded_name not in names:
            player.name, player.unnamed, player.named_by = first.name, False, first.browser
    Player.objects.bulk_update(players, ["holder", "name", "unnamed", "named_by"])


def set_locked(game_id: str, locked: bool) -> None:
    with room_transaction(game_id):
        Room.objects.filter(pk=room_of(game_id).pk).update(locked=locked)


def set_made_up_names(game_id: str, made_up: bool) -> None:
    with room_transaction(game_id):
        Room.objects.filter(pk=room_of(game_id).pk).update(made_up_names=made_up)
