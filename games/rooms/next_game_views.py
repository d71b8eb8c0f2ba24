"""Between games: the table is asked who plays, and a guest waits."""

import time

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.play import storage
from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.rooms import guests, next_game
from games.rules import clock
from games.stage.responses import game_or_404, never_stored, redirect_303, redirect_to_stage
from games.visitors import browsers

NAMES_SHOWN = 12
LOOK_AGAIN_SECONDS = 5


def question_page(request: HttpRequest, game: SavedGame) -> HttpResponse | None:
    """Shown in place of a new game's stage or lobby, while the last room's guests could follow."""
    if not (room := next_game.room_to_ask_about(game, browsers.visitor_of(request))):
        return None
    storage.save_clocks(game, clock.hold(game.state))
    count = room.guests.count()
    context = {
        "game_id": game.id,
        "look": game.look,
        "title": game.title,
        "count": count,
        "names": room.guests.values_list("name", flat=True)[:NAMES_SHOWN],
        "more": max(count - NAMES_SHOWN, 0),
        "to_lobby": request.path == reverse("phones", args=[game.id]),
    }
    return never_stored(render(request, "rooms/who_plays.html", context))


@require_POST
def who_plays(request: HttpRequest, game_id: str) -> HttpResponse:
    game, visitor = game_or_404(game_id), browsers.visitor_of(request)
    if not may(visitor, Permission.OWN, game):
        raise PermissionDenied(_("Only the screen that runs this game can let phones in."))
    if room := next_game.room_to_ask_about(game, visitor):
        storage.save_clocks(game, clock.start(game.state, time.time()))
        if request.POST.get("people") == "same":
            next_game.move_room(room.pk, game.id)
        else:
            next_game.leave_behind(room, game.id)
    to_lobby = request.POST.get("people") == "new" or "to_lobby" in request.POST
    return redirect_303(reverse("phones" if to_lobby else "stage", args=[game.id]))


@never_cache
@require_safe
def own_room(request: HttpRequest) -> HttpResponse:
    """Leads a guest to the room's current game, and waits while it has none."""
    if not (guest := guests.way_back(browsers.visitor_of(request).browser)):
        return redirect_303(reverse("join"))
    if guest.room.game_id:
        return redirect_to_stage(guest.room.game_id)
    response = render(request, "rooms/no_game.html", {"guest": guest})
    response["Refresh"] = LOOK_AGAIN_SECONDS
    return response
