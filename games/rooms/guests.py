"""What a guest does: join, leave, and ask to come back."""

from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Guest, Room
from games.play.storage import SavedGame
from games.rooms import access, codes
from games.rooms.guest_names import NameTaken, allowed_name, guest_called, made_up_name
from games.rooms.services import (
    LOCKED,
    NO_GUEST,
    Seat,
    SeatRefused,
    announce_roles,
    room_of,
    room_transaction,
    seat_from_field,
    seats_of,
    settle_seats,
)
from games.rules.names import folded
from games.visitors.browsers import Visitor

MOST_GUESTS = 500
AUDIENCE, SMALLEST_TEAM = "audience", "any"


class RoomFull(SeatRefused):
    def __init__(self) -> None:
        message = _("This room is full: it holds %(most)d guests. You can still watch.")
        super().__init__(message % {"most": MOST_GUESTS})


def join(game_id: str, field: str, name: str, visitor: Visitor) -> None:
    """A browser that is in the room already stays as it is, so a double click joins once.

    `field` is a seat's number, `AUDIENCE` or `SMALLEST_TEAM`. No other guest's row is read.
    """
    with room_transaction(game_id) as game:
        if not game.next_game_id:
            return _join(game, field, name.strip(), visitor)
    return join(game.next_game_id, field, name, visitor)


def leave(game_id: str, visitor: Visitor) -> None:
    with room_transaction(game_id) as game:
        if not game.next_game_id:
            if guest := access.guest_of(visitor, game):
                announce_roles(game.id, guest.pk)
                guest.delete()
            if visitor.browser in game.holders:
                settle_seats(game.id)
            return None
    return leave(game.next_game_id, visitor)


def claim(game_id: str, guest_id: int, visitor: Visitor) -> None:
    """Say "That's me". Nothing else changes until the table lets this browser in."""
    with room_transaction(game_id) as game:
        if access.may_take_a_seat(visitor, game):
            guests = Guest.objects.filter(room_id=game.room_id)
            guests.filter(claimed_by=visitor.browser).update(claimed_by="")
            if guests.filter(pk=guest_id).update(claimed_by=visitor.browser):
                announce_roles(game.id, NO_GUEST)


def claim_number(browser: str) -> str:
    """Shown on the phone that asks and to the table, so that it lets in the right one."""
    return str(100 + int.from_bytes(browser.encode()) % 899)


def id_from_field(field: str) -> int:
    return int(field) if field.isascii() and field.isdigit() and len(field) < 18 else 0


def way_back(browser: str) -> Guest | None:
    """The guest that this browser last was, in a room that is still playing."""
    playing = Guest.objects.filter(room__game__moved_at__gt=timezone.now() - codes.IDLE)
    return playing.filter(browser=browser).select_related("room").last()


def is_full(room_id: str) -> bool:
    return Guest.objects.filter(room_id=room_id).count() >= MOST_GUESTS


def team_sizes(room_id: str) -> dict[int | None, int]:
    """By seat, and under None the audience."""
    guests = Guest.objects.filter(room_id=room_id).order_by()
    return dict(guests.values_list("seat").annotate(Count("pk")))


def _join(game: SavedGame, field: str, typed: str, visitor: Visitor) -> None:
    if not access.may_take_a_seat(visitor, game):
        return
    room = Room.objects.get(pk=game.room_id) if game.room_id else room_of(game.id)
    if room.locked:
        raise SeatRefused(LOCKED)
    if is_full(room.pk):
        raise RoomFull
    seat = _chosen_seat(game, room, field)
    name = _name(game, room, seat, "" if room.made_up_names else typed)
    Guest.objects.create(
        room=room,
        name=name,
        folded_name=folded(name),
        browser=visitor.browser,
        seat=seat.place if seat else None,
    )
    if seat and not seat.taken:
        settle_seats(game.id)


def _chosen_seat(game: SavedGame, room: Room, field: str) -> Seat | None:
    if field == AUDIENCE:
        return None
    if field == SMALLEST_TEAM:
        sizes = team_sizes(room.pk)
        offered = [seat for seat in seats_of(game) if not seat.computer]
        seat = min(offered, key=lambda each: sizes.get(each.place, 0), default=None)
    else:
        seat = seat_from_field(game, field)
    if seat is None or seat.computer:
        raise SeatRefused(_("Choose one of the free seats."))
    if seat.taken and not game.teams:
        raise SeatRefused(_("Someone has just taken that seat."))
    return seat


def _name(game: SavedGame, room: Room, seat: Seat | None, typed: str) -> str:
    alone = None if game.teams else seat
    if not typed:
        keeps_the_seats = alone and not (alone.unnamed and room.made_up_names)
        return alone.name if alone and keeps_the_seats else made_up_name(room.pk)
    names_the_seat = alone and alone.unnamed
    name = allowed_name(typed, [s.name for s in seats_of(game) if names_the_seat and s != seat])
    goes_by_the_seats = alone and not alone.unnamed  # which tells two Sams apart
    if not goes_by_the_seats and (namesake := guest_called(room.pk, name)):
        raise NameTaken(namesake)
    return name
