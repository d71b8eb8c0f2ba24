"""What the table and the host do with guests: move, rename, remove and shuffle them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.models import Game, Guest, LeaderboardEntry, Player, Room, Solver
from games.play import storage
from games.play.storage import SavedGame
from games.rooms.guest_names import NameTaken, allowed_name, guest_called, made_up_name
from games.rooms.guests import AUDIENCE, claim_number
from games.rooms.services import (
    SeatRefused,
    announce_roles,
    room_transaction,
    seat_from_field,
    seats_of,
    settle_seats,
)
from games.rules.names import folded
from puzzles import chance


def move_guest(game_id: str, guest_id: int, field: str) -> None:
    """Without teams, whoever has that seat changes places with this guest."""
    with _arranging(game_id, guest_id) as (game, guests):
        guest, seat = _one_of(guests, guest_id), seat_from_field(game, field)
        if field != AUDIENCE and (seat is None or seat.computer):
            raise SeatRefused(_("Choose a person’s seat, or the audience."))
        if seat and not game.teams and guests.filter(seat=seat.place).update(seat=guest.seat):
            announce_roles(game.id)
        guests.filter(pk=guest_id).update(seat=seat.place if seat else None)


def rename_guest(game_id: str, guest_id: int, typed: str) -> None:
    """With nothing typed, a name is made up."""
    with _arranging(game_id, guest_id) as (game, guests):
        guest = _one_of(guests, guest_id)
        named = Player.objects.filter(game_id=game.id, named_by=guest.browser).first()
        others = [seat.name for seat in seats_of(game) if named and seat.place != named.seat]
        name = allowed_name(typed.strip(), others) if typed.strip() else made_up_name(guest.room_id)
        if (namesake := guest_called(guest.room_id, name)) and namesake != guest:
            raise NameTaken(namesake)
        guests.filter(pk=guest_id).update(name=name, folded_name=folded(name))
        Solver.objects.filter(guest=guest).update(name=name)
        if named:
            _rename_player(game, named.seat, name, named_by=guest.browser)


def rename_seat(game_id: str, field: str, typed: str) -> None:
    """A seat that has its guest's name renames them. Any other keeps it when they leave."""
    with room_transaction(game_id) as game:
        if not (seat := seat_from_field(game, field)):
            raise SeatRefused(_("There is no such seat."))
        named_by = Player.objects.filter(game_id=game.id, seat=seat.place).values("named_by")
        if guest := Guest.objects.filter(room__game=game.id, browser__in=named_by).first():
            return rename_guest(game.id, guest.pk, typed)
        name = allowed_name(typed.strip(), [each.name for each in seats_of(game) if each != seat])
        _rename_player(game, seat.place, name)
        storage.change_setup(game.id, f"player{seat.place + 1}", name)
    return None


def remove_guest(game_id: str, guest_id: int) -> None:
    with _arranging(game_id, guest_id) as (_game, guests):
        guests.filter(pk=guest_id).delete()


def free_seat(game_id: str, seat: int) -> None:
    with _arranging(game_id) as (_game, guests):
        guests.filter(seat=seat).delete()


def remove_everyone(game_id: str) -> None:
    """For the next class. The code changes too, so that the last one cannot come back."""
    with _arranging(game_id) as (game, guests):
        guests.delete()
        Room.objects.filter(pk=game.room_id).update(code=None, locked=False)


def shuffle(game_id: str, with_audience: bool = True) -> None:
    """Deal the guests to the people's seats. If they outnumber those, teams are turned on."""
    with _arranging(game_id) as (game, guests):
        dealt = guests if with_audience else guests.exclude(seat=None)
        ids = list(dealt.values_list("pk", flat=True))
        seats = [seat.place for seat in seats_of(game) if not seat.computer]
        chance.rng.shuffle(ids)
        for index, seat in enumerate(seats):
            guests.filter(pk__in=ids[index :: len(seats)]).update(seat=seat)
        if len(ids) > len(seats):
            _store_teams(game.id, True)


def set_teams(game_id: str, teams: bool) -> None:
    with _arranging(game_id) as (game, guests):
        _store_teams(game.id, teams)
        if not teams:
            keep_one_to_a_seat(guests, game)


def keep_one_to_a_seat(guests: QuerySet[Guest], game: SavedGame) -> None:
    """Each seat keeps its first guest, and the others join the audience."""
    for seat in seats_of(game):
        if first := guests.filter(seat=seat.place).first():
            guests.filter(seat=seat.place, pk__gt=first.pk).update(seat=None)


def answer_claim(game_id: str, guest_id: int, number: str, let_in: bool) -> None:
    """Let in the browser that said "That's me" in place of the old one, or turn it away."""
    with _arranging(game_id, guest_id) as (game, guests):
        guest = _one_of(guests, guest_id)
        browser = guest.claimed_by
        if not browser or claim_number(browser) != number:
            raise SeatRefused(_("That phone is no longer asking."))
        guests.filter(pk=guest_id).update(claimed_by="")
        if let_in and browser != game.owner:
            guests.filter(browser=browser).delete()  # It may have joined anew while it waited.
            guests.filter(pk=guest_id).update(browser=browser)
            Player.objects.filter(game_id=game.id, named_by=guest.browser).update(named_by=browser)


@contextmanager
def _arranging(game_id: str, guest_id: int = 0) -> Iterator[tuple[SavedGame, QuerySet[Guest]]]:
    with room_transaction(game_id) as game:
        if game.room_id and not game.is_current:
            raise SeatRefused(_("The room has gone on to another game."))
        announce_roles(game.id, guest_id)
        yield game, Guest.objects.filter(room_id=game.room_id or "")
        settle_seats(game.id)


def _one_of(guests: QuerySet[Guest], guest_id: int) -> Guest:
    if guest := guests.filter(pk=guest_id).first():
        return guest
    raise SeatRefused(_("That guest has left."))


def _rename_player(game: SavedGame, seat: int, name: str, named_by: str = "") -> None:
    row = Player.objects.filter(game_id=game.id, seat=seat)
    row.update(name=name, unnamed=False, named_by=named_by)
    entry = LeaderboardEntry.objects.filter(game_id=game.id, name=game.state.players[seat].name)
    entry.update(name=name)


def _store_teams(game_id: str, teams: bool) -> None:
    Game.objects.filter(pk=game_id).update(teams=teams)
    storage.change_setup(game_id, "teams", "on" if teams else "")
