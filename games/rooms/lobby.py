"""What the lobby shows of a room: its seats and its audience, with their guests."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.models import Guest
from games.play.storage import SavedGame
from games.rooms.guests import claim_number
from games.rooms.services import Seat, seats_of
from games.stage.faces import face_of

# The most guests whose names are drawn at each size.
SIZES = {"few": 12, "class": 40, "hall": 120}
NAME_TAG = '<button id="guest-{0}" name="guest" value="{0}" dir="auto">{1}</button>'


class Group(NamedTuple):
    size: int
    names: SafeString


class Team(NamedTuple):
    seat: Seat
    face: str
    members: Group
    namesake: int | None  # the guest who has the seat alone, under its name


def roster(game: SavedGame) -> dict[str, Any]:
    groups: dict[int | None, list[tuple[int, str]]] = defaultdict(list)
    # The newest come first, so that in a crowd everyone sees their own name arrive.
    rows = Guest.objects.filter(room_id=game.room_id or "").order_by("-pk")
    for pk, name, place in rows.values_list("pk", "name", "seat"):
        groups[place].append((pk, name))
    count = sum(map(len, groups.values()))
    teams = []
    for seat, player in zip(seats_of(game), game.state.players, strict=True):
        members = groups[seat.place]
        namesake = next((pk for pk, name in members if name == seat.name and not game.teams), None)
        teams.append(Team(seat, face_of(seat.place, player), _group(members), namesake))
    return {
        "count": count,
        "size": next((size for size, most in SIZES.items() if count <= most), "crowd"),
        "teams": teams,
        "audience": _group(groups[None]),
    }


def claims(game: SavedGame) -> list[tuple[Guest, str]]:
    """Those for whom a phone has said "That's me", each with the number on that phone."""
    claimed = Guest.objects.filter(room_id=game.room_id or "").exclude(claimed_by="")
    return [(guest, claim_number(guest.claimed_by)) for guest in claimed]


def _group(members: list[tuple[int, str]]) -> Group:
    # Not a template's loop, which is several times slower, as this is drawn for each batch.
    return Group(len(members), format_html_join("", NAME_TAG, members))
