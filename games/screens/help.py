"""How to play, in the language of the game that it was opened from, and with a link back."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import Resolver404, ResolverMatch, resolve, reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Game
from games.rules.rulebook import LITTLE_ONES


@never_cache
@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    page = _resolved(request.GET.get("back", ""), "stage", "spinner")
    if page is None:
        return render(request, "help.html")
    game_id = page.kwargs.get("game_id")
    # A desk's address holds its key, so a desk links here with its stage's address instead.
    desk = _resolved(request.headers.get("Referer", ""), "desk")
    if desk and desk.kwargs["game_id"] == game_id:
        page = desk
    game = Game.objects.filter(pk=game_id).values_list("interface", "rules__name").first()
    language, rules = game or ("", "")
    if language:
        translation.activate(language)
    back = reverse(page.view_name, kwargs=page.kwargs)
    template = "little_ones/help.html" if rules == LITTLE_ONES.name else "help.html"
    return render(request, template, {"back": back, "in_games_language": bool(language)})


def _resolved(url: str, *url_names: str) -> ResolverMatch | None:
    try:
        match = resolve(urlsplit(url).path)
    except (Resolver404, ValueError):
        return None
    return match if match.view_name in url_names else None
