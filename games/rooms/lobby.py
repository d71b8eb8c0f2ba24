"""What the lobby shows of a room: its seats and its audience, with their guests."""

from collections import defaultdict
from functools import lru_cache
from itertools import starmap
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Guest, Player
from games.play.storage import SavedGame
from games.rooms.guests import claim_number
from games.rooms.seats import Seat, head_counts, seats_of
from games.stage.faces import face_of

# The most guests whose names are drawn at each size. Past the last, a search finds the others.
SIZES = {"few": 12, "class": 40, "hall": 120, "crowd": 300}
NAME_TAG = '<button id="guest-{0}" name="guest" value="{0}" dir="auto">{1}</button>'


class Team(NamedTuple):
    seat: Seat
    face: str
    names: SafeString
    alone: int | None  # without teams, the seat's guest
    has_their_name: bool


class Claim(NamedTuple):
    guest: Guest
    label: str
    number: str  # on the phone that asks


def roster(game: SavedGame, find: str = "") -> dict[str, Any]:
    counts, groups = head_counts(game), defaultdict(list)
    # The newest come first, so that in a crowd everyone sees their own name arrive.
    rows = Guest.objects.filter(room__game=game.id)
    rows = rows.filter(name__folded_contains=find) if find else rows
    shown = rows.order_by("-pk").values_list("pk", "name", "seat")[: SIZES["crowd"]]
    for pk, name, place in shown:
        groups[place].append((pk, name))
    teams = []
    for seat, player in zip(seats_of(game, counts), game.state.players, strict=True):
        members = groups[seat.place]
        alone, name = members[0] if members and not game.teams else (None, "")
        face = face_of(seat.place, player)
        teams.append(Team(seat, face, _names(members), alone, name == seat.name))
    needs_no_seat = game.state.rules.everyone_answers and not game.teams
    count = sum(counts.values())
    return {
        "count": count,
        "shown": len(shown),
        "find": find,
        "size": next(size for size, most in SIZES.items() if len(shown) <= most),
        "has_search": bool(find) or count > SIZES["class"],
        "teams": [team for team in teams if team.seat.guests or not needs_no_seat],
        "needs_no_seat": needs_no_seat,
        "audience": _names(groups[None]),
        "in_audience": counts.get(None, 0),
    }


def claims(game_id: str) -> list[Claim]:
    """The guests for whom a phone has said "That's me"."""
    claimed = with_seats(game_id, Guest.objects.exclude(claimed_by=""))
    return [Claim(guest, label, claim_number(guest.claimed_by)) for guest, label in claimed]


def with_seats(game_id: str, among: QuerySet[Guest]) -> list[tuple[Guest, str]]:
    """Each guest, with their name and their seat's, which tells two of one name apart."""
    seat = Player.objects.filter(game=game_id, seat=OuterRef("seat")).values("name")
    guests = among.filter(room__game=game_id).annotate(seat_name=Subquery(seat))
    named = ((guest, guest.seat_name or _("Audience")) for guest in guests)
    return [(g, g.name if seat == g.name else f"{g.name} ({seat})") for g, seat in named]


def _names(members: list[tuple[int, str]]) -> SafeString:
    return SafeString("".join(starmap(_name_tag, members)))


@lru_cache(maxsize=4096)  # The lobby is drawn again for each batch of arrivals.
def _name_tag(pk: int, name: str) -> str:
    return format_html(NAME_TAG, pk, name)
