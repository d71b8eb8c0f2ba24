"""A guest's pages: the room's code, a name and a seat, "That's me", and leaving."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import lru_cache, partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import activate, ngettext
from django.utils.translation import gettext as _

from games.models import Room
from games.play.storage import SavedGame
from games.rooms import code_throttle, guests, lobby, recent, roles, shared_pages
from games.rooms.guest_names import NameTaken
from games.rooms.roles import Role
from games.rooms.seats import head_counts, seats_of
from games.rooms.services import RoomRefused, room_of
from games.rules.rulebook import LONGEST_NAME
from games.stage.faces import face_of
from games.stage.responses import (
    game_or_404,
    get_or_post,
    never_stored,
    redirect_303,
    redirect_to_stage,
    text_response,
)
from games.visitors import browsers, throttle

LOOK_AGAIN_SECONDS = 2
# A guest who leaves keeps a row in the game, so joining and leaving must not go on for ever.
LEAVING_LIMIT = throttle.Limit("leaving", 2 * guests.MOST_GUESTS, timedelta(hours=1))


def _given_a_code(view: Callable[..., HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Asks for a room's code until it has a good one, and then passes the game to the view."""

    def respond(request: HttpRequest, browser: str) -> HttpResponse:
        fields = request.POST if request.method == "POST" else request.GET
        typed, signature = fields.get("code", "").strip(), fields.get("seal", "")
        if not typed:
            return render(request, "rooms/code.html")
        try:
            game_id = code_throttle.find_game(
                typed, browser, throttle.address_of(request), signature
            )
        except code_throttle.CodeRefused as error:
            context = {"typed": typed, "problem": error}
            return render(request, "rooms/code.html", context, status=error.status)
        return view(request, game_id)

    @get_or_post
    def page(request: HttpRequest) -> HttpResponse:
        response = respond(request, browsers.identify(request))
        return browsers.remember(request, never_stored(response))

    return page


@_given_a_code
def join(request: HttpRequest, game_id: str) -> HttpResponse:
    name = request.POST.get("name", "")
    if "seat" not in request.POST:
        return _choice_page(request, game_id, name=name)
    try:
        guests.join(game_id, request.POST["seat"], name, browsers.visitor_of(request))
    except RoomRefused as error:
        namesake = error.guest if isinstance(error, NameTaken) else None
        return _choice_page(request, game_id, 422, problem=error, name=name, namesake=namesake)
    return redirect_to_stage(game_id)


@_given_a_code
def come_back(request: HttpRequest, game_id: str) -> HttpResponse:
    """For a guest whose phone has lost its cookie. It works in a locked room too."""
    game, room, visitor = game_or_404(game_id), room_of(game_id), browsers.visitor_of(request)
    if not roles.may_join(visitor, game):
        return redirect_to_stage(game.id)
    context = _context(room, game)
    if request.method == "POST":
        guests.claim(game.id, guests.number_in(request.POST.get("guest", "")), visitor)
        return redirect_303(f"{context['come_back']}&asked=1")
    if guest := room.guests.filter(claimed_by=visitor.browser).first():
        context |= {"guest": guest, "number": guests.claim_number(visitor.browser)}
        response = render(request, "rooms/asked.html", context)
        response["Refresh"] = LOOK_AGAIN_SECONDS
        return response
    named = lobby.with_seats(game.id, room.guests.order_by("folded_name"))
    context |= {"guests": named, "refused": "asked" in request.GET}
    return render(request, "rooms/come_back.html", context)


@get_or_post
def leave(request: HttpRequest, game_id: str) -> HttpResponse:
    """A visit asks first."""
    game, visitor = game_or_404(game_id), browsers.visitor_of(request)
    if roles.guest_of(visitor, game):
        if request.method != "POST":
            return never_stored(render(request, "rooms/leaving.html", {"game": game}))
        if not LEAVING_LIMIT.take(throttle.address_of(request)):
            return text_response(_("Too many guests have left from here. Try again later."), 429)
        guests.leave(game.id, visitor)
    return redirect_to_stage(game_id)


def _choice_page(
    request: HttpRequest, game_id: str, status: int = 200, **context: Any
) -> HttpResponse:
    (game, known_room, key), visitor = recent.load(game_id), browsers.visitor_of(request)
    room = known_room or room_of(game_id)
    activate(game.interface)
    role = roles.role_of(visitor, game)
    if role in (Role.SEAT, Role.AUDIENCE):
        return redirect_to_stage(game.id)
    if visitor.browser == game.owner:
        return render(request, "rooms/own_game.html", {"game_id": game.id})
    if room.locked:
        context |= _context(room, game) | {"typed": room.code, "problem": guests.LOCKED}
        return render(request, "rooms/code.html", context, status=403)
    sizes = head_counts(game)
    if sum(sizes.values()) >= guests.MOST_GUESTS:
        context |= _context(room, game) | {"problem": guests.RoomFull()}
        return render(request, "rooms/full.html", context, status=status)
    seats, former = seats_of(game, sizes), guests.former_seat(game, visitor)
    members = {f"members {seat.place}": _members(seat.guests, game.interface) for seat in seats}

    def whole_context(members: Mapping[str, object]) -> dict[str, Any]:
        offered = [
            (seat, face_of(seat.place, player), members[f"members {seat.place}"])
            for seat, player in zip(seats, game.state.players, strict=True)
            if not former or former.seat == seat.place
        ]
        return _context(room, game) | {
            **context,
            "seats": offered,
            "has_a_former_seat": bool(former),
            "no_seat": not game.teams and not any(seat.free for seat in seats),
            "has_guests": bool(sizes),
            "longest_name": LONGEST_NAME,
        }

    if former or request.method == "POST":
        return render(request, "rooms/seats.html", whole_context(members), status=status)
    with_blanks = partial(whole_context, shared_pages.BLANKS)
    shape = key, room.code, bool(sizes), game.teams or tuple(seat.free for seat in seats)
    return shared_pages.render(request, "rooms/seats.html", shape, with_blanks, members)


@lru_cache(maxsize=1024)
def _members(count: int, _language: str) -> str:
    return ngettext("%(counter)s member", "%(counter)s members", count) % {"counter": count}


def _context(room: Room, game: SavedGame) -> dict[str, Any]:
    key = {"code": room.code or "", "seal": code_throttle.signature_of(room.code or "")}
    return key | {
        "game_id": game.id,
        "title": game.title,
        "teams": game.teams,
        "needs_no_seat": game.state.rules.everyone_answers and not game.teams,
        "look": game.look,
        "made_up_names": room.made_up_names,
        "join_anew": reverse("join", query=key),
        "come_back": reverse("come-back", query=key),
    }
