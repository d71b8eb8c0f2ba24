"""What the views of a game share: finding it, and the ways to answer."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from games import service
from games.models import Game
from games.play.storage import SavedGame
from games.rules import Refused
from games.stage.frame import Parts, as_html

PRIVATE = {"Cache-Control": "no-store", "Vary": "HX-Request", "X-Robots-Tag": "noindex"}
STATUS_FOR = {service.NotYours: 403, service.OldVersion: 409, Refused: 422}

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def from_htmx(request: HttpRequest) -> bool:
    """Whether a page that is open asks, and wants parts rather than a page."""
    return bool(HtmxDetails(request))


def game_or_404(game_id: str) -> SavedGame:
    """The rest of the request is then answered in the game's language."""
    try:
        game = service.load_current(game_id)
    except Game.DoesNotExist:
        raise Http404 from None
    translation.activate(game.interface)
    return game


def never_stored(response: HttpResponse) -> HttpResponse:
    for name, value in PRIVATE.items():
        response[name] = value
    return response


def redirect_303(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=303)


def redirect_to_stage(game_id: str) -> HttpResponse:
    return redirect_303(reverse("stage", args=[game_id]))


def text_response(reason: str, status: int) -> HttpResponse:
    """One line, which the stage shows as a notice."""
    return HttpResponse(reason, status=status, content_type="text/plain; charset=utf-8")


def notice(request: HttpRequest, title: str, message: object, status: int) -> HttpResponse:
    """A page that says why not, where trying again would not help."""
    context = {"title": title, "message": message, "no_retry": True}
    return render(request, "notice.html", context, status=status)


def frame_response(parts: Parts, status: int = 200) -> HttpResponse:
    return HttpResponse(as_html(parts), status=status, headers=PRIVATE)
