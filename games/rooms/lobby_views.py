"""The lobby, where the table and the host let guests in and arrange them, and room.json."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.live.cursor import Cursor
from games.lock_ins.results import stars_by_guest
from games.models import Guest
from games.play.storage import SavedGame
from games.rooms import access, arranging, code_throttle, codes, guests, handover, lobby, services
from games.rooms.join_links import phone_base_url, qr_code
from games.rooms.views import desk_path
from games.rules.rulebook import LONGEST_NAME
from games.rules.state import Mode
from games.stage.responses import (
    PRIVATE,
    from_htmx,
    game_or_404,
    get_or_post,
    never_stored,
    redirect_303,
)
from games.visitors import browsers, throttle
from games.visitors.browsers import Visitor


@get_or_post
def phones(request: HttpRequest, game_id: str) -> HttpResponse:
    game, visitor = _game_to_run(request, game_id)
    if "claims" in request.GET:  # for the stage, while the lobby is closed
        return never_stored(render(request, "rooms/claim.html", {"claims": lobby.claims(game)}))
    if request.method != "POST":
        return _page(request, game, visitor)
    if editing := _editing(game, request.POST):
        return _page(request, game, visitor, **editing)
    try:
        _change(game, request.POST)
    except services.SeatRefused as error:
        return _page(request, game, visitor, 422, problem=error, **_editing_again(game, request))
    return redirect_303(request.get_full_path())


@require_safe
def room_json(request: HttpRequest, game_id: str) -> HttpResponse:
    game, _visitor = _game_to_run(request, game_id)
    code = codes.code_for(game.id)
    code_throttle.remember_address(code, throttle.address_of(request))
    rows = Guest.objects.filter(room__games=game.id).values_list("pk", "name", "seat")
    stars = stars_by_guest(game.id)
    listed = [{"name": name, "seat": seat, "stars": stars.get(pk, 0)} for pk, name, seat in rows]
    return JsonResponse({"code": code, "guests": listed}, headers=PRIVATE)


def _game_to_run(request: HttpRequest, game_id: str) -> tuple[SavedGame, Visitor]:
    game, visitor = game_or_404(game_id), browsers.visitor_of(request, request.GET.get("desk", ""))
    # Whoever ran an earlier game may have handed the room on since.
    current = game_or_404(game.next_game_id) if game.next_game_id else game
    if not (access.may_run_the_room(visitor, game) and access.may_run_the_room(visitor, current)):
        raise PermissionDenied(_("Only the screen that runs this game can let phones in."))
    if game.state.mode is Mode.SPINNER:
        raise Http404
    return game, visitor


def _change(game: SavedGame, fields: QueryDict) -> None:
    guest, name = guests.id_from_field(fields.get("who", "")), fields.get("name", "")
    if seat := services.seat_from_field(game, fields.get("free", "")):
        arranging.free_seat(game.id, seat.place)
    elif "lock" in fields:
        services.set_locked(game.id, fields["lock"] == "1")
    elif "made_up_names" in fields:
        services.set_made_up_names(game.id, fields["made_up_names"] == "1")
    elif "teams" in fields:
        arranging.set_teams(game.id, fields["teams"] == "1")
    elif "shuffle" in fields:
        arranging.shuffle(game.id, with_audience=fields["shuffle"] != "seated")
    elif "move" in fields:
        arranging.move_guest(game.id, guest, fields.get("move", ""))
    elif "rename" in fields:
        arranging.rename_guest(game.id, guest, name if fields["rename"] == "typed" else "")
    elif "rename_seat" in fields:
        arranging.rename_seat(game.id, fields.get("rename_seat", ""), name)
    elif "remove" in fields:
        arranging.remove_guest(game.id, guest)
    elif "remove_everyone" in fields:
        arranging.remove_everyone(game.id)
    elif "let_in" in fields:
        arranging.answer_claim(game.id, guest, fields.get("number", ""), fields["let_in"] == "1")
    elif "bring" in fields:
        handover.move_room(services.room_of(game.id).pk, game.id)


def _editing(game: SavedGame, fields: QueryDict) -> dict[str, Any]:
    """The form that a press on a name asks for."""
    if "guest" in fields:
        return _guest_form(game, fields.get("guest", "")) or {"problem": _("That guest has left.")}
    if seat := services.seat_from_field(game, fields.get("seat", "")):
        return {"edited_seat": seat, "name": seat.name}
    return {"asked": fields["ask"]} if "ask" in fields else {}


def _editing_again(game: SavedGame, request: HttpRequest) -> dict[str, Any]:
    """The form that was refused, with what was typed in it."""
    fields = request.POST
    if seat := services.seat_from_field(game, fields.get("rename_seat", "")):
        return {"edited_seat": seat, "name": fields.get("name", "")}
    form = _guest_form(game, fields.get("who", "")) if "name" in fields else {}
    return form and form | {"name": fields["name"]}


def _guest_form(game: SavedGame, field: str) -> dict[str, Any]:
    guest = Guest.objects.filter(room__games=game.id, pk=guests.id_from_field(field)).first()
    return {"edited_guest": guest, "name": guest.name} if guest else {}


def _page(
    request: HttpRequest, game: SavedGame, visitor: Visitor, status: int = 200, **context: Any
) -> HttpResponse:
    """A dialog over the stage, or a page of its own."""
    code, site = codes.code_for(game.id), phone_base_url(request)
    code_throttle.remember_address(code, throttle.address_of(request))
    join, room = site + reverse("join"), services.room_of(game.id)
    at_the_desk = access.may_see_answers(visitor, game)
    context |= {
        "game_id": game.id,
        "title": game.title,
        "look": game.look,
        "cursor": str(Cursor.of(game)),
        "in_teams": game.teams,
        "has_begun": game.version > 1,
        "back": desk_path(game) if at_the_desk else reverse("stage", args=[game.id]),
        "code": code,
        "locked": room.locked,
        "made_up_names": room.made_up_names,
        "elsewhere": room.game_id != game.id,
        "address": join.removeprefix("http://").removeprefix("https://").removesuffix("/"),
        "qr": site and qr_code(f"{join}?code={code}&seal={code_throttle.signature_of(code)}"),
        "claims": lobby.claims(game),
        "most_guests": guests.MOST_GUESTS,
        "longest_name": LONGEST_NAME,
        "in_dialog": from_htmx(request),
        **lobby.roster(game),
    }
    template = "rooms/lobby/lobby.html" if from_htmx(request) else "rooms/lobby/page.html"
    return never_stored(render(request, template, context, status=status))
