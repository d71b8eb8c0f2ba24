"""The lobby, where the table and the host let guests in and arrange them."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.live import Cursor
from games.models import Guest, Room
from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.rooms import (
    arranging,
    code_throttle,
    codes,
    first_lobby,
    guests,
    lobby,
    next_game,
    roles,
)
from games.rooms.guests import number_in
from games.rooms.join_links import invitation, invitation_on_stage
from games.rooms.next_game_views import question_page
from games.rooms.private_link_views import desk_path
from games.rooms.seats import seat_numbered, seats_of
from games.rooms.services import RoomRefused, room_of
from games.rules.rulebook import LONGEST_NAME
from games.rules.state import Mode
from games.stage.responses import from_htmx, game_or_404, never_stored, redirect_303
from games.visitors import browsers, throttle
from puzzles.limits import MAX_NAME
from puzzles.text import visible_line


@require_safe
def phones(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_to_run(request, game_id)
    if "claims" in request.GET:  # for the stage, while the lobby is closed
        return never_stored(render(request, "rooms/claim.html", {"claims": lobby.claims(game.id)}))
    if not from_htmx(request) and (question := question_page(request, game)):
        return question
    return _page(request, game, **_editor(game, request.GET))


@require_safe
def code_on_stage(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_to_run(request, game_id)
    context = {
        "screen": game,
        "desk_key": game.desk_key if _is_host(request, game) else "",
        "invitation": invitation_on_stage(request, game.id),
    }
    return never_stored(render(request, "rooms/code_parts.html", context))


def _action(act: Callable[[SavedGame, QueryDict], None]) -> Callable[..., HttpResponse]:
    """Makes a view that answers with the lobby, and shows a refused form again as it was typed."""

    @require_POST
    def view(request: HttpRequest, game_id: str) -> HttpResponse:
        game = game_to_run(request, game_id)
        try:
            act(game, request.POST)
        except RoomRefused as error:
            return _page(request, game, 422, **_editor(game, request.POST) | {"problem": error})
        if _is_host(request, game) and (now := game_or_404(game_id)).desk_key != game.desk_key:
            if from_htmx(request):
                return HttpResponse(headers={"HX-Redirect": desk_path(now)})
            return redirect_303(reverse("phones", args=[game_id], query={"desk": now.desk_key}))
        return redirect_303(reverse("phones", args=[game_id], query=request.GET))

    return view


@_action
def lock(game: SavedGame, fields: QueryDict) -> None:
    arranging.change_settings(game.id, locked=fields.get("on") == "1")


@_action
def make_up_names(game: SavedGame, fields: QueryDict) -> None:
    arranging.change_settings(game.id, made_up_names=fields.get("on") == "1")


@_action
def name_lesson(game: SavedGame, fields: QueryDict) -> None:
    arranging.name_lesson(game.id, fields.get("lesson", ""))


@_action
def teams(game: SavedGame, fields: QueryDict) -> None:
    arranging.set_teams(game.id, fields.get("on") == "1")


@_action
def shuffle(game: SavedGame, fields: QueryDict) -> None:
    arranging.shuffle(game.id, with_audience=fields.get("who") != "seated")


@_action
def move_guest(game: SavedGame, fields: QueryDict) -> None:
    arranging.move_guest(game.id, number_in(fields.get("guest", "")), fields.get("to", ""))


@_action
def rename_guest(game: SavedGame, fields: QueryDict) -> None:
    name = "" if "made_up" in fields else fields.get("name", "")
    arranging.rename_guest(game.id, number_in(fields.get("guest", "")), name)


@_action
def rename_seat(game: SavedGame, fields: QueryDict) -> None:
    arranging.rename_seat(game.id, fields.get("seat", ""), fields.get("name", ""))


@_action
def remove_guest(game: SavedGame, fields: QueryDict) -> None:
    arranging.remove_guest(game.id, number_in(fields.get("guest", "")))


@_action
def remove_latest(game: SavedGame, fields: QueryDict) -> None:
    arranging.remove_latest(game.id, number_in(fields.get("count", "")))


@_action
def remove_everyone(game: SavedGame, fields: QueryDict) -> None:
    arranging.remove_everyone(game.id)


@_action
def answer_claim(game: SavedGame, fields: QueryDict) -> None:
    guest_id, let_in = number_in(fields.get("claimed", "")), fields.get("let_in") == "1"
    arranging.answer_claim(game.id, guest_id, fields.get("number", ""), let_in)


@_action
def bring_back(game: SavedGame, fields: QueryDict) -> None:
    next_game.move_room(room_of(game.id).pk, game.id)


@_action
def close(game: SavedGame, fields: QueryDict) -> None:
    first_lobby.leave(game)


def game_to_run(request: HttpRequest, game_id: str) -> SavedGame:
    game, visitor = game_or_404(game_id), browsers.visitor_of(request, request.GET.get("desk", ""))
    if not roles.may_still(visitor, Permission.RUN_THE_ROOM, game):
        raise PermissionDenied(_("Only the screen that runs this game can let phones in."))
    if game.state.mode is Mode.SPINNER:
        raise Http404
    return game


def _is_host(request: HttpRequest, game: SavedGame) -> bool:
    visitor = browsers.visitor_of(request, request.GET.get("desk", ""))
    return may(visitor, Permission.SEE_ANSWERS, game)


def _editor(game: SavedGame, fields: QueryDict) -> dict[str, Any]:
    """The form for a guest, a seat or a question that these fields name."""
    if "guest" in fields:
        found = Guest.objects.filter(room__games=game.id, pk=number_in(fields.get("guest", "")))
        if guest := found.first():
            return {"edited_guest": guest, "name": fields.get("name", guest.name)}
        return {"problem": _("That guest has left.")}
    if "seat" in fields and (seat := seat_numbered(seats_of(game), fields.get("seat", ""))):
        return {"edited_seat": seat, "name": fields.get("name", seat.name)}
    return {"asked": fields.get("ask"), "name": fields.get("lesson", game.lesson)}


def show_code(request: HttpRequest, game: SavedGame) -> Room:
    room = codes.room_with_code(game.id)
    code_throttle.remember_address(str(room.code), throttle.address_of(request))
    return room


def _page(request: HttpRequest, game: SavedGame, status: int = 200, **context: Any) -> HttpResponse:
    """A dialog over the stage, or a page of its own."""
    room = show_code(request, game)
    code, address, qr, _locked = invitation(request, str(room.code))
    if room.lobby == Room.Lobby.UNSEEN:
        first_lobby.enter(game)
    desk_key = game.desk_key if _is_host(request, game) else ""
    context |= {
        "game_id": game.id,
        "title": game.title,
        "lesson": game.lesson,
        "longest_lesson": MAX_NAME,
        "look": game.look,
        "cursor": str(Cursor(game.version, game.room_changes)),
        "in_teams": game.teams,
        "has_begun": game.version > 1,
        "desk_key": desk_key,
        "query": f"?{urlencode({'desk': desk_key})}" if desk_key else "",
        "back": desk_path(game) if desk_key else reverse("stage", args=[game.id]),
        "code": code,
        "locked": room.locked,
        "made_up_names": room.made_up_names,
        "elsewhere": room.game_id != game.id,
        "address": address,
        "qr": qr,
        "claims": lobby.claims(game.id),
        "most_guests": guests.MOST_GUESTS,
        "longest_name": LONGEST_NAME,
        "in_dialog": from_htmx(request),
        **lobby.roster(game, visible_line(request.GET.get("find", "")[:LONGEST_NAME])),
    }
    template = "rooms/lobby/lobby.html" if from_htmx(request) else "rooms/lobby/page.html"
    return never_stored(render(request, template, context, status=status))
