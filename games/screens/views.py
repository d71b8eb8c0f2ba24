"""Look at a game: as a page, as a frame for a page that is open, or as JSON."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_safe

from games import service
from games.live import Cursor, limits
from games.lock_ins import phone
from games.lock_ins.guests_strip import along_of
from games.lock_ins.scores import end_if_all_have_answered
from games.models import Guest, plain_sql
from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.rooms import first_lobby, guest_moves, next_game, recent, roles, shared_pages
from games.rooms.join_links import invitation_on_stage
from games.rooms.next_game_views import question_page
from games.rooms.roles import Role
from games.rules import Action, Phase
from games.rules.state import Mode
from games.screens import parts
from games.stage import screen_of
from games.stage.responses import (
    PRIVATE,
    frame_response,
    from_htmx,
    game_or_404,
    never_stored,
    redirect_to_stage,
)
from games.stage.state_json import summary
from games.visitors import browsers
from games.visitors.browsers import Visitor

MUST_SOLVE = (Phase.BONUS_SOLVE, Phase.TOSS_UP_ANSWER)
# For a way of playing that has pages of its own. They take what `stage_page` takes.
OWN_PAGES: dict[Mode, Callable[[HttpRequest, SavedGame, str, int], HttpResponse]] = {}
_IS_AN_ARRIVAL = """
    SELECT 1 FROM games_guestscore person JOIN games_game game ON game.id = person.game_id
    WHERE game.id = %s AND person.browser = %s AND game.version = 1
        AND NOT EXISTS (SELECT 1 FROM games_answer WHERE person_id = person.id AND locked_in)
"""


@require_safe
def stage(request: HttpRequest, game_id: str) -> HttpResponse:
    if page := _arrivals_page(request, game_id):
        return never_stored(page)
    game = end_if_all_have_answered(game_or_404(game_id))
    if from_htmx(request):
        return frame_response(parts.shared_parts(game))
    visitor = browsers.visitor_of(request)
    if next_id := next_game.next_game_for(game, visitor):
        return redirect_to_stage(next_id)
    if question := question_page(request, game):
        return question
    if may(visitor, Permission.RUN_THE_ROOM, game):
        first_lobby.leave(game)
    else:
        game = next_game.include_screen(game)
    return stage_page(request, game)


@require_safe
def news(request: HttpRequest, game_id: str) -> HttpResponse:
    """What has changed, for a page that has no stream. `games.live` holds the polls that wait."""
    seen = Cursor.read(request.GET.get("seen", ""))
    game = end_if_all_have_answered(service.load_followed(game_id))
    headers = PRIVATE | limits.poll_headers()
    if seen.covers(cursor := parts.cursor_of(game)):
        return HttpResponse(status=204, headers=headers)
    html = parts.html_since(game, seen.version)
    if "wait" in request.GET:
        html += parts.own_html_since(game, seen.version, browsers.visitor_of(request).browser)
    return HttpResponse(html, headers=headers | {"Mark": str(cursor)})


@require_safe
def state(request: HttpRequest, game_id: str) -> HttpResponse:
    game = end_if_all_have_answered(game_or_404(game_id))
    along = along_of(game)
    return JsonResponse(summary(screen_of(game), along.locked_in if along else 0), headers=PRIVATE)


@require_safe
def role(request: HttpRequest, game_id: str) -> HttpResponse:
    game, visitor = game_or_404(game_id), browsers.visitor_of(request)
    standing: dict[str, object] = {
        "role": roles.role_of(visitor, game),
        "seat": roles.seat_of(visitor, game),
    }
    if game.next_game_id:
        standing["next"] = reverse("stage", args=[game.next_game_id])
    return JsonResponse(standing, headers=PRIVATE)


def _arrivals_page(request: HttpRequest, game_id: str) -> HttpResponse | None:
    """Before the first move, a guest who has given no answer gets a page that others share.

    It may lack the latest arrivals, so its cursor asks the stream for every part.
    """
    visitor = browsers.visitor_of(request)
    if from_htmx(request) or not plain_sql.rows(_IS_AN_ARRIVAL, game_id, visitor.browser):
        return None
    game, _room, key = recent.load(game_id)
    guest = roles.guest_of(visitor, game) if game.is_current else None
    if not guest or game.version > 1 or "open" in request.GET:
        return None
    translation.activate(game.interface)

    def context() -> dict[str, Any]:
        blanks = shared_pages.BLANKS
        anyone = Guest(pk=blanks["id"], name=str(blanks["name"]), browser="nobody")
        seat = None if guest.seat is None else blanks["seat"]
        return stage_context(request, game, visitor, refusal="") | {
            "guest": anyone,
            "seat": seat,
            "seat_number": blanks["seat_number"],
            "standing": parts.guests_standing(anyone.name, seat),
            "own_result": phone.own_result(game, anyone),
            "cursor": f"0.{blanks['changes']}",
        }

    may_move = guest.seat == game.state.turn and guest_moves.has_the_move(visitor, game)
    own = {"id": guest.pk, "changes": game.room_changes, "name": guest.name}
    own |= {"seat": guest.seat, "seat_number": (guest.seat or 0) + 1}
    shape = key, guest.seat is None, may_move
    return shared_pages.render(request, "rooms/controller.html", shape, context, own)


def stage_page(
    request: HttpRequest, game: SavedGame, refusal: str = "", status: int = 200
) -> HttpResponse:
    if own_page := OWN_PAGES.get(game.state.mode):
        return own_page(request, game, refusal, status)
    # The desk key is accepted only by the desk's views.
    visitor = replace(browsers.visitor_of(request), desk_key="")
    context = stage_context(request, game, visitor, refusal)
    if context["role"] in (Role.SEAT, Role.AUDIENCE):
        context["own_result"] = context["guest"] and phone.own_result(game, context["guest"])
        return never_stored(render(request, "rooms/controller.html", context, status=status))
    page = "spinner/page.html" if game.state.mode is Mode.SPINNER else "stage/page.html"
    return never_stored(render(request, page, context, status=status))


def stage_context(
    request: HttpRequest, game: SavedGame, visitor: Visitor, refusal: str
) -> dict[str, Any]:
    screen = parts.screen_in_room(game)
    view, hosted = screen.view, screen.view.mode is Mode.HOSTED
    # With a host, players answer aloud.
    must_solve = view.phase in MUST_SOLVE and not view.computer_to_move and not hosted
    asked = request.GET.get("open", "solve" if must_solve else request.POST.get("action", ""))
    may_move = guest_moves.has_the_move(visitor, game)
    runs_the_room = may(visitor, Permission.RUN_THE_ROOM, game)
    return {
        "screen": screen,
        "parts": parts.shared_parts(game, screen, refusal),
        "standing": parts.standing(game, visitor.browser),
        "cursor": str(parts.cursor_of(game)),
        "role": roles.role_of(visitor, game),
        "seat": (seat := roles.seat_of(visitor, game)),
        "seat_number": (seat or 0) + 1,
        "guest": roles.guest_of(visitor, game),
        "hosted": hosted,
        "may_move": may_move,
        "solves": may_move and Action.SOLVE in screen.player_actions,
        "runs_the_room": runs_the_room,
        "invitation": runs_the_room and game.room_id and invitation_on_stage(request, game.id),
        "hands_over": may(visitor, Permission.HAND_OVER, game),
        # Without JavaScript, "Buy a vowel" and "Solve" open by a visit to the page.
        "opened": asked if may_move and asked in screen.player_actions else "",
        "typed": request.POST.get("answer", "") if asked == "solve" else "",
    }
