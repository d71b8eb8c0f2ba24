"""The table's private links, to the host's desk and to carry on elsewhere."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.rooms import private_links, roles, services
from games.rooms.join_links import phone_base_url, qr_code
from games.rules.state import Mode
from games.stage import screen_of
from games.stage.responses import (
    from_htmx,
    game_or_404,
    get_or_post,
    never_stored,
    redirect_303,
    redirect_to_stage,
)
from games.stage.wording import round_name
from games.visitors import browsers


@get_or_post
def carry_on_link(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_to_hand_over(request, game_id)
    if request.method == "POST":
        private_links.renew_carry_key(game.id)
        return redirect_303(request.get_full_path())
    path = reverse("carry-on", args=[game.id, services.room_of(game.id).carry_key])
    return _panel(request, "carry_on_link", game, **_link_context(request, path))


@get_or_post
def desk_link(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_to_hand_over(request, game_id)
    if game.state.mode is not Mode.HOSTED:
        raise Http404
    if request.method == "POST":
        private_links.renew_desk_key(game.id)
        return redirect_303(request.get_full_path())
    return _panel(request, "desk_link", game, **_link_context(request, desk_path(game)))


def desk_path(game: SavedGame) -> str:
    return reverse("desk", args=[game.id, game.desk_key])


def game_to_hand_over(request: HttpRequest, game_id: str) -> SavedGame:
    game = game_or_404(game_id)
    if not roles.may_still(browsers.visitor_of(request), Permission.HAND_OVER, game):
        raise PermissionDenied(_("Only the screen that runs this game has its private links."))
    return game


def _link_context(request: HttpRequest, path: str) -> dict[str, Any]:
    site = phone_base_url(request)
    link = site + path if site else request.build_absolute_uri(path)
    return {"link": link, "qr": site and qr_code(link)}


def _panel(request: HttpRequest, name: str, game: SavedGame, **context: Any) -> HttpResponse:
    """A dialog on the stage, or without JavaScript a page of its own."""
    context |= {
        "game_id": game.id,
        "back": reverse("stage", args=[game.id]),
        "frame": "rooms/dialog.html" if from_htmx(request) else "rooms/page.html",
    }
    return never_stored(render(request, f"rooms/{name}.html", context))


@get_or_post
def carry_on(request: HttpRequest, game_id: str, carry_key: str) -> HttpResponse:
    """Only a POST uses the link up, so that a chat's preview of it does not."""
    browser = browsers.identify(request)
    if request.method == "POST":
        private_links.carry_on(game_or_404(game_id).id, carry_key, browser)
    game, visitor = game_or_404(game_id), browsers.visitor_of(request)
    game = game_or_404(game.next_game_id) if game.next_game_id else game
    if may(visitor, Permission.OWN, game):
        response = redirect_to_stage(game.id)
    elif private_links.is_carry_key(game.id, carry_key):
        view = screen_of(game).view
        context = {"view": view, "round": round_name(view), "role": roles.role_of(visitor, game)}
        response = render(request, "rooms/carry_on.html", context)
    else:
        response = render(request, "rooms/spent_link.html", {"game_id": game.id}, status=403)
    return browsers.remember(request, never_stored(response))
