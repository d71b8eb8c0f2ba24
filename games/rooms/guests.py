"""What a guest does: join, leave, and ask to come back."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.models import FormerSeat, Guest, Room, plain_sql
from games.play import notices
from games.play.storage import SavedGame
from games.rooms import codes, recent, roles
from games.rooms.guest_names import NameTaken, allowed_name, guest_called, made_up_name
from games.rooms.seats import Seat, head_counts, name_seats, seat_numbered, seats_of
from games.rooms.services import RoomRefused, guests_changed, room_of, room_transaction
from games.rules import Phase
from games.rules.names import folded
from games.visitors.browsers import Visitor

MOST_GUESTS = 2000
AUDIENCE, SMALLEST_TEAM = "audience", "any"
LOCKED = gettext_lazy("This room is locked. Ask whoever runs the game to unlock it.")


class RoomFull(RoomRefused):
    def __init__(self) -> None:
        message = _("This room is full: it holds %(most)d guests. You can still watch.")
        super().__init__(message % {"most": MOST_GUESTS})


def join(game_id: str, field: str, name: str, visitor: Visitor) -> None:
    """A browser that is in the room already stays as it is, so a double click joins once.

    `field` is a seat's number, `AUDIENCE` or `SMALLEST_TEAM`. No other guest's row is read.
    """
    game, room, key = recent.load(game_id)
    if game.next_game_id:
        return join(game.next_game_id, field, name, visitor)
    if room:
        with transaction.atomic(), translation.override(game.interface):
            notices.room_changed(game_id, rearranged=False)
            if recent.counters(game_id)[0] == key:
                return _join(game, room, field, name.strip(), visitor)
    room_of(game_id)
    return join(game_id, field, name, visitor)


def leave(game_id: str, visitor: Visitor) -> None:
    with room_transaction(game_id) as game:
        if not game.next_game_id:
            if guest := roles.guest_of(visitor, game):
                remove(game, Guest.objects.filter(pk=guest.pk))
                name_seats(game.id)
            return None
    return leave(game.next_game_id, visitor)


def remove(game: SavedGame, guests: QuerySet[Guest]) -> None:
    """Once the game has begun their seats are remembered, so that nobody changes sides."""
    if game.version > 1 and not game.state.over:
        had = guests.exclude(seat=None).values("browser", "seat", "first_position")
        FormerSeat.objects.bulk_create(
            [FormerSeat(game_id=game.id, **columns) for columns in had],
            update_conflicts=True,
            unique_fields=("game", "browser"),
            update_fields=("seat", "first_position"),
        )
    guests.delete()


def former_seat(game: SavedGame, visitor: Visitor) -> FormerSeat | None:
    if game.version == 1 or game.state.over:
        return None
    return FormerSeat.objects.filter(game=game.id, browser=visitor.browser).first()


def claim(game_id: str, guest_id: int, visitor: Visitor) -> None:
    """Say "That's me". Nothing else changes until the table lets this browser in."""
    with room_transaction(game_id) as game:
        if roles.may_join(visitor, game):
            guests = Guest.objects.filter(room_id=game.room_id)
            guests.filter(claimed_by=visitor.browser).update(claimed_by="")
            guests.filter(pk=guest_id).update(claimed_by=visitor.browser)


def claim_number(browser: str) -> str:
    """Shown on the phone that asks and to the table, so that it lets in the right one."""
    return str(100 + int.from_bytes(browser.encode()) % 899)


def number_in(field: str) -> int:
    """0 unless the field is a whole number that a database can hold."""
    return int(field) if field.isascii() and field.isdigit() and len(field) < 18 else 0


def way_back(browser: str) -> Guest | None:
    """The guest that this browser last was, in a room that is playing or waits for a game."""
    lately = timezone.now() - codes.IDLE
    in_use = Q(room__game__moved_at__gt=lately) | Q(room__game=None, room__code_shown_at__gt=lately)
    return Guest.objects.filter(in_use, browser=browser).select_related("room").last()


def _join(game: SavedGame, room: Room, field: str, typed: str, visitor: Visitor) -> None:
    if not roles.may_join(visitor, game):
        return
    counts = head_counts(game)
    if room.locked:
        raise RoomRefused(LOCKED)
    if sum(counts.values()) >= MOST_GUESTS:
        raise RoomFull
    seats = seats_of(game, counts)
    former = former_seat(game, visitor)
    needs_no_seat = game.state.rules.everyone_answers and not game.teams
    seat = None if field == AUDIENCE or needs_no_seat else _chosen_seat(game, seats, field, former)
    name = _name(game, room, seats, seat, "" if room.made_up_names else typed)
    plain_sql.insert(
        Guest,
        room_id=room.pk,
        name=name,
        folded_name=folded(name),
        browser=visitor.browser,
        seat=seat.place if seat else None,
        first_position=former.first_position if former else _next_position(game),
        claimed_by="",
    )
    if seat and not game.teams:
        notices.room_changed(game.id)
        name_seats(game.id)
    guests_changed.send(Guest, game_id=game.id, browser=visitor.browser)


def _next_position(game: SavedGame) -> int:
    """Of the first round that a guest who joins now will see, or 0 before the game has begun."""
    if game.version == 1:
        return 0
    return game.state.round.position + (game.state.phase is Phase.ROUND_OVER)


def _chosen_seat(game: SavedGame, seats: list[Seat], field: str, former: FormerSeat | None) -> Seat:
    if former:
        field = str(former.seat)
    if field == SMALLEST_TEAM:
        offered = [seat for seat in seats if not seat.computer]
        seat = min(offered, key=lambda each: each.guests, default=None)
    else:
        seat = seat_numbered(seats, field)
    if seat is None or seat.computer:
        raise RoomRefused(_("Choose one of the free seats."))
    if seat.guests and not game.teams:
        raise RoomRefused(_("Someone has just taken that seat."))
    return seat


def _name(game: SavedGame, room: Room, seats: list[Seat], seat: Seat | None, typed: str) -> str:
    alone = None if game.teams else seat
    if not typed:
        keeps_the_seats = alone and not (alone.unnamed and room.made_up_names)
        return alone.name if alone and keeps_the_seats else made_up_name(room.pk)
    names_the_seat = alone and alone.unnamed
    name = allowed_name(typed, [each.name for each in seats if names_the_seat and each != seat])
    goes_by_the_seats = alone and not alone.unnamed  # which tells two Sams apart
    if not goes_by_the_seats and (namesake := guest_called(room.pk, name)):
        raise NameTaken(namesake)
    return name
