"""The join page for guests, and the table's panels: phones, and the private links."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games import access, browsers, throttle
from games.access import Role, Visitor
from games.models import Room
from games.responses import (
    from_htmx,
    game_or_404,
    get_or_post,
    never_stored,
    redirect_303,
    redirect_to_stage,
)
from games.rooms import arranging, code_throttle, codes, guests, handover, services
from games.rooms.join_links import phone_base_url, qr_code
from games.rules.rulebook import LONGEST_NAME
from games.rules.state import Mode
from games.stage import screen_of
from games.stage.wording import round_name
from games.storage import SavedGame


@never_cache
@get_or_post
def join(request: HttpRequest) -> HttpResponse:
    """Asks for a room code, then for a seat."""
    browser = browsers.identify(request)
    return browsers.remember(request, _join_response(request, browser))


def _join_response(request: HttpRequest, browser: str) -> HttpResponse:
    fields = request.POST if request.method == "POST" else request.GET
    typed, seal = fields.get("code", "").strip(), fields.get("seal", "")
    if not typed:
        return render(request, "rooms/code.html")
    try:
        room = code_throttle.find_room(typed, browser, throttle.address_of(request), seal)
    except code_throttle.CodeRefused as error:
        context = {"typed": typed, "problem": error}
        return render(request, "rooms/code.html", context, status=error.status)
    if "seat" not in request.POST:
        return _seat_list(request, room)
    seat, name = request.POST.get("seat", ""), request.POST.get("name", "")
    try:
        guests.join(room.game_id or "", seat, name, browsers.visitor_of(request))
    except services.SeatRefused as error:
        return _seat_list(request, room, status=422, problem=error, tried=seat, name=name)
    return redirect_to_stage(room.game_id or "")


def _seat_list(request: HttpRequest, room: Room, status: int = 200, **context: Any) -> HttpResponse:
    game = game_or_404(room.game_id or "")
    role = access.role_of(browsers.visitor_of(request), game)
    if role in (Role.SEAT, Role.AUDIENCE):
        return redirect_to_stage(game.id)
    if role is Role.TABLE:
        return render(request, "rooms/own_game.html", {"game_id": game.id})
    if room.locked:
        context = {"typed": room.code, "problem": services.LOCKED}
        return render(request, "rooms/code.html", context, status=403)
    seats = services.seats_of(game)
    context |= {
        "game_id": game.id,
        "code": room.code,
        "seal": code_throttle.seal_of(room.code or ""),
        "seats": seats,
        "full": not any(seat.free for seat in seats),
        "longest_name": LONGEST_NAME,
    }
    return render(request, "rooms/seats.html", context, status=status)


@get_or_post
def phones(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    visitor = browsers.visitor_of(request, request.GET.get("desk", ""))
    if not access.may_run_the_room(visitor, game):
        raise PermissionDenied(_("Only the screen that runs this game can let phones in."))
    if game.state.mode is Mode.SPINNER:
        raise Http404
    if request.method == "POST":
        if seat := services.seat_from_field(game, request.POST.get("free", "")):
            arranging.free_seat(game.id, seat.place)
        elif "lock" in request.POST:
            services.set_locked(game.id, request.POST["lock"] == "1")
        return redirect_303(request.get_full_path())
    context = {} if game.state.over else _join_context(request, game)
    return _panel(request, "phones", game, visitor, seats=services.seats_of(game), **context)


@get_or_post
def leave(request: HttpRequest, game_id: str) -> HttpResponse:
    game, visitor = game_or_404(game_id), browsers.visitor_of(request)
    if access.guest_of(visitor, game) or access.seat_of(visitor, game) is not None:
        if request.method != "POST":
            return never_stored(render(request, "rooms/leaving.html", {"game": game}))
        guests.leave(game.id, visitor)
    return redirect_to_stage(game_id)


@get_or_post
def carry_on_link(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_to_hand_over(request, game_id)
    if request.method == "POST":
        handover.renew_carry_key(game.id)
        return redirect_303(request.get_full_path())
    path = reverse("carry-on", args=[game.id, services.room_of(game.id).carry_key])
    return _panel(request, "carry_on_link", game, **_link_context(request, path))


@get_or_post
def desk_link(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_to_hand_over(request, game_id)
    if game.state.mode is not Mode.HOSTED:
        raise Http404
    if request.method == "POST":
        handover.renew_desk_key(game.id)
        return redirect_303(request.get_full_path())
    return _panel(request, "desk_link", game, **_link_context(request, desk_path(game)))


def desk_path(game: SavedGame) -> str:
    return reverse("desk", args=[game.id, game.desk_key])


def game_to_hand_over(request: HttpRequest, game_id: str) -> SavedGame:
    game = game_or_404(game_id)
    if not access.may_hand_over(browsers.visitor_of(request), game):
        raise PermissionDenied(_("Only the screen that runs this game has its private links."))
    return game


def _join_context(request: HttpRequest, game: SavedGame) -> dict[str, Any]:
    code, site = codes.code_for(game.id), phone_base_url(request)
    code_throttle.remember_address(code, throttle.address_of(request))
    join = site + reverse("join")
    return {
        "code": code,
        "locked": services.room_of(game.id).locked,
        "address": join.removeprefix("http://").removeprefix("https://").removesuffix("/"),
        "qr": site and qr_code(f"{join}?code={code}&seal={code_throttle.seal_of(code)}"),
    }


def _link_context(request: HttpRequest, path: str) -> dict[str, Any]:
    site = phone_base_url(request)
    link = site + path if site else request.build_absolute_uri(path)
    return {"link": link, "qr": site and qr_code(link)}


def _panel(
    request: HttpRequest, name: str, game: SavedGame, visitor: Visitor | None = None, **context: Any
) -> HttpResponse:
    """A dialog on the stage, or without JavaScript a page of its own."""
    at_the_desk = visitor and access.may_see_answers(visitor, game)
    context |= {
        "game_id": game.id,
        "back": desk_path(game) if at_the_desk else reverse("stage", args=[game.id]),
        "frame": "rooms/dialog.html" if from_htmx(request) else "rooms/page.html",
    }
    return never_stored(render(request, f"rooms/{name}.html", context))


@get_or_post
def carry_on(request: HttpRequest, game_id: str, carry_key: str) -> HttpResponse:
    """Only a POST uses the link up, so that a chat's preview of it does not."""
    browser = browsers.identify(request)
    if request.method == "POST":
        handover.carry_on(game_or_404(game_id).id, carry_key, browser)
    game = game_or_404(game_id)
    if access.may_hand_over(browsers.visitor_of(request), game):
        response = redirect_to_stage(game.id)
    elif handover.is_carry_key(game.id, carry_key):
        view = screen_of(game).view
        context = {"players": view.players, "round": round_name(view)}
        response = render(request, "rooms/carry_on.html", context)
    else:
        response = render(request, "rooms/spent_link.html", {"game_id": game.id}, status=403)
    return browsers.remember(request, never_stored(response))
