"""The games that were played in a browser, or in those linked to it: listing and removing them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import leaderboard
from games.models import Game, Player
from games.models.linked_browser import same_owner
from games.play.permissions import Permission, may
from games.play.seat_labels import player_label
from games.rooms import next_game
from games.rules import Phase
from games.rules.state import OVER, Mode
from games.stage.partials import partial
from games.stage.responses import game_or_404, redirect_303
from games.visitors import browsers

GAMES_SHOWN = 20  # in each list of the start page, and on each page of all games
_COLUMNS = (
    *("pk", "phase", "title", "bank_name", "moved_at", "rounds__number", "rounds__kind"),
    *("by_list_owner", "puzzle_list_id", "room_id"),
)


@never_cache
@require_safe
def all_games(request: HttpRequest) -> HttpResponse:
    games = _games_of(browsers.visitor_of(request).browser)
    page = Paginator(games, GAMES_SHOWN).get_page(request.GET.get("page"))
    return render(request, "start/all_games.html", {"page": page, "games": _listed(page)})


@require_POST
def remove(request: HttpRequest, game_id: str) -> HttpResponse:
    with suppress(Http404):  # a double click has removed it already
        if not may(browsers.visitor_of(request), Permission.OWN, game_or_404(game_id)):
            raise PermissionDenied(_("Only the browser that ran this game can remove it."))
        next_game.remove_game(game_id)
    if page := request.POST.get("page"):
        return redirect_303(reverse("all-games", query={"page": page[:9]}))
    return redirect_303(reverse("start", fragment="games"))


def for_the_start_page(browser: str) -> dict[str, Any]:
    games = _games_of(browser)
    unfinished = games.exclude(phase__in=OVER)[:GAMES_SHOWN]
    listed = _listed([*unfinished, *games.filter(phase__in=OVER)[:GAMES_SHOWN]])
    return {
        "unfinished": listed[: len(unfinished)],
        "finished": listed[len(unfinished) :],
        "games_shown": GAMES_SHOWN,
    }


def _games_of(browser: str) -> QuerySet[Game, Any]:
    """The latest played first. A spinner is among them only once it has a winner.

    An attempt is not, as its own link leads back to it, and a class may share the browser.
    """
    return (
        Game.objects.filter(~Q(mode=Mode.SPINNER) | Q(phase=Phase.WON))
        .filter(owner__in=same_owner(browser), puzzle_set=None, rounds__position=F("position"))
        .order_by("-moved_at", "pk")
        .values_list(*_COLUMNS, named=True)
    )


def _listed(games: Iterable[Any]) -> list[dict[str, Any]]:
    """A player whose name the admin has hidden goes by the seat's number."""
    names: dict[str, list[str]] = {game.pk: [] for game in games}
    for pk, name in Player.objects.filter(game__in=names).values_list("game", "name"):
        names[pk].append(name)
    for pk, seat in leaderboard.hidden_seats(names):
        names[pk][seat] = player_label(seat)
    return [
        {"game": game, "names": names[game.pk], "html": _summary(game, *names[game.pk])}
        for game in games
    ]


@partial("start/game_summary.html")
def _summary(game: Any, *names: str) -> dict[str, Any]:
    return {"game": game, "names": names}
