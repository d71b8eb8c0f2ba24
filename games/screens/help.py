"""How to play, with a link back to the game that it was opened from."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import Resolver404, resolve, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@never_cache
@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    back = _own_path(request.GET.get("back", ""), "stage", "spinner")
    # A desk's address holds its key, so a desk links here with its stage's address instead.
    desk = _own_path(request.headers.get("Referer", ""), "desk")
    return render(request, "help.html", {"back": desk if back and desk.startswith(back) else back})


def _own_path(url: str, *url_names: str) -> str:
    """The URL's path, if it is that of one of these pages."""
    try:
        match = resolve(urlsplit(url).path)
    except (Resolver404, ValueError):
        return ""
    return reverse(match.view_name, kwargs=match.kwargs) if match.view_name in url_names else ""
