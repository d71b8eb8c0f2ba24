"""List all of a browser's games, and remove one."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.play.permissions import Permission, may
from games.rooms import next_game
from games.stage.responses import game_or_404, redirect_303
from games.start import past_games
from games.visitors import browsers


@never_cache
@require_safe
def all_games(request: HttpRequest) -> HttpResponse:
    games = past_games.games_of(browsers.visitor_of(request).browser)
    page = Paginator(games, past_games.GAMES_SHOWN).get_page(request.GET.get("page"))
    context = {"page": page, "games": past_games.without_hidden_names(page)}
    return render(request, "start/all_games.html", context)


@require_POST
def remove(request: HttpRequest, game_id: str) -> HttpResponse:
    with suppress(Http404):  # a double click has removed it already
        if not may(browsers.visitor_of(request), Permission.OWN, game_or_404(game_id)):
            raise PermissionDenied(_("Only the browser that ran this game can remove it."))
        next_game.remove_game(game_id)
    if page := request.POST.get("page"):
        return redirect_303(reverse("all-games", query={"page": page[:9]}))
    return redirect_303(reverse("start", fragment="games"))
