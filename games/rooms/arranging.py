"""What the table and the host do in the lobby: move, rename, remove and shuffle guests."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.models import Game, Guest, Player, Room
from games.play import storage
from games.play.storage import SavedGame
from games.rooms import private_links
from games.rooms.guest_names import NameTaken, allowed_name, guest_called, made_up_name
from games.rooms.guests import AUDIENCE, claim_number, remove
from games.rooms.seats import name_seats, namesake_of, peoples_seats, seat_numbered, seats_of
from games.rooms.services import RoomRefused, guests_changed, room_of, room_transaction
from games.rules.names import folded
from puzzles import chance
from puzzles.limits import MAX_NAME
from puzzles.text import visible_line


def move_guest(game_id: str, guest_id: int, field: str) -> None:
    """Without teams, whoever has that seat changes places with this guest."""
    with _arranging(game_id) as (game, guests):
        guest, seat = _one_of(guests, guest_id), seat_numbered(seats_of(game), field)
        if field != AUDIENCE and (seat is None or seat.computer):
            raise RoomRefused(_("Choose a person’s seat, or the audience."))
        if seat and not game.teams:
            guests.filter(seat=seat.place).update(seat=guest.seat)
        # The table chose this seat, so even a newcomer may play its bonus round.
        guests.filter(pk=guest_id).update(seat=seat.place if seat else None, first_position=0)


def rename_guest(game_id: str, guest_id: int, typed: str) -> None:
    """With nothing typed, a name is made up."""
    with _arranging(game_id) as (game, guests):
        guest = _one_of(guests, guest_id)
        named = Player.objects.filter(game_id=game.id, named_by=guest.browser).first()
        others = [seat.name for seat in seats_of(game) if named and seat.place != named.seat]
        typed = typed.strip() or made_up_name(guest.room_id)
        name = allowed_name(typed, others, by_the_table=True)
        if (namesake := guest_called(guest.room_id, name)) and namesake != guest:
            raise NameTaken(namesake)
        guest.name, guest.folded_name = name, folded(name)
        guest.save(update_fields=["name", "folded_name"])
        if named and not game.state.over:
            _rename_player(game, named.seat, name, named_by=guest.browser)


def rename_seat(game_id: str, field: str, typed: str) -> None:
    """A seat that has its guest's name renames them. Any other keeps it when they leave."""
    with room_transaction(game_id) as game:
        seats = seats_of(game)
        if not (seat := seat_numbered(seats, field)):
            raise RoomRefused(_("There is no such seat."))
        if guest := namesake_of(game, seat.place).first():
            return rename_guest(game.id, guest.pk, typed)
        if game.state.over:
            raise RoomRefused(_("This game is over, so its names stay. Rename it in the next one."))
        others = [each.name for each in seats if each != seat]
        name = allowed_name(typed.strip(), others, by_the_table=True)
        _rename_player(game, seat.place, name)
        storage.change_setup(game.id, f"player{seat.place + 1}", name)
    return None


def remove_guest(game_id: str, guest_id: int) -> None:
    with _arranging(game_id) as (game, guests):
        remove(game, guests.filter(pk=guest_id))


def remove_latest(game_id: str, count: int) -> None:
    """For a room that was flooded. It is locked too, so that the flood cannot come back."""
    with _arranging(game_id) as (game, guests):
        if not 0 < count <= guests.count():
            raise RoomRefused(_("Give a number from 1 to %(most)d.") % {"most": guests.count()})
        remove(game, guests.filter(pk__gte=guests.reverse()[count - 1].pk))
        Room.objects.filter(pk=game.room_id).update(locked=True)


def remove_everyone(game_id: str) -> None:
    """For the next class. The code and the private links change, so the last cannot come back."""
    with _arranging(game_id) as (game, guests):
        guests.delete()
        Room.objects.filter(pk=game.room_id).update(
            code=None, locked=False, lobby=Room.Lobby.UNSEEN
        )
        private_links.renew_all(game.id)


def shuffle(game_id: str, with_audience: bool = True) -> None:
    """Deal the guests to the people's seats. If they outnumber those, teams are turned on."""
    with _arranging(game_id) as (game, guests):
        dealt = guests if with_audience else guests.exclude(seat=None)
        ids, seats = list(dealt.values_list("pk", flat=True)), peoples_seats(game)
        chance.rng.shuffle(ids)
        for index, seat in enumerate(seats):
            guests.filter(pk__in=ids[index :: len(seats)]).update(seat=seat)
        if len(ids) > len(seats) or game.state.rules.everyone_answers:
            _store_teams(game.id, True)


def set_teams(game_id: str, teams: bool) -> None:
    with _arranging(game_id) as (game, guests):
        _store_teams(game.id, teams)
        if not teams:
            keep_one_to_a_seat(guests, game)


def keep_one_to_a_seat(guests: QuerySet[Guest], game: SavedGame) -> None:
    """Each seat keeps its first guest, and the others join the audience."""
    for seat in peoples_seats(game):
        if first := guests.filter(seat=seat).first():
            guests.filter(seat=seat, pk__gt=first.pk).update(seat=None)


def change_settings(game_id: str, **columns: bool) -> None:
    with room_transaction(game_id):
        Room.objects.filter(pk=room_of(game_id).pk).update(**columns)


def name_lesson(game_id: str, typed: str) -> None:
    """With nothing typed, the game has no name."""
    if len(name := visible_line(typed)) > MAX_NAME:
        raise RoomRefused(_("A game’s name has at most %(most)d characters.") % {"most": MAX_NAME})
    Game.objects.filter(pk=game_id).update(lesson=name)


def answer_claim(game_id: str, guest_id: int, number: str, let_in: bool) -> None:
    """Let in the browser that said "That's me" in place of the old one, or turn it away."""
    with _arranging(game_id) as (game, guests):
        guest = _one_of(guests, guest_id)
        old, new = guest.browser, guest.claimed_by
        if not new or claim_number(new) != number:
            raise RoomRefused(_("That phone is no longer asking."))
        guests.filter(pk=guest_id).update(claimed_by="")
        if let_in and new != game.owner:
            guests.filter(browser=new).delete()  # It may have joined anew while it waited.
            guests.filter(pk=guest_id).update(browser=new)
            Player.objects.filter(game_id=game.id, named_by=old).update(named_by=new)
            guests_changed.send(Guest, game_id=game.id, browser=new, old_browser=old)


@contextmanager
def _arranging(game_id: str) -> Iterator[tuple[SavedGame, QuerySet[Guest]]]:
    with room_transaction(game_id) as game:
        if game.room_id and not game.is_current:
            raise RoomRefused(_("The room has gone on to another game."))
        yield game, Guest.objects.filter(room_id=game.room_id or "")
        name_seats(game.id)
        guests_changed.send(Guest, game_id=game.id)


def _one_of(guests: QuerySet[Guest], guest_id: int) -> Guest:
    if guest := guests.filter(pk=guest_id).first():
        return guest
    raise RoomRefused(_("That guest has left."))


def _rename_player(game: SavedGame, seat: int, name: str, named_by: str = "") -> None:
    row = Player.objects.filter(game_id=game.id, seat=seat)
    row.update(name=name, unnamed=False, named_by=named_by)


def _store_teams(game_id: str, teams: bool) -> None:
    Game.objects.filter(pk=game_id).update(teams=teams)
    storage.change_setup(game_id, "teams", "on" if teams else "")
