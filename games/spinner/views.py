"""This browser's spinner, its Players page and its reset."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import service
from games.play.storage import SavedGame
from games.rules import Refused
from games.screens.views import stage_page
from games.spinner import services
from games.spinner.forms import PlayersForm
from games.stage import screen_of
from games.stage.frame import frame
from games.stage.responses import (
    frame_response,
    from_htmx,
    get_or_post,
    redirect_303,
    text_response,
)
from games.start.launch import TOO_MANY_GAMES, count_new_game
from games.visitors import browsers, site_password


@require_safe
def spinner(request: HttpRequest) -> HttpResponse:
    return browsers.remember(request, stage_page(request, _current(request)))


@require_safe
def first_frame(request: HttpRequest) -> HttpResponse:
    """For a page that has no game id yet, because the reply to its first move was lost."""
    if not from_htmx(request):
        return _redirect_to_spinner(request)
    return frame_response(frame(screen_of(_current(request))))


def first_move(request: HttpRequest, route: str = "moves") -> HttpResponse:
    """Save the spinner, and redirect the POST to the saved game's URL for moves or a look."""
    if request.method != "POST":
        return _redirect_to_spinner(request)
    game = _current(request)
    if game.id == services.UNSAVED_ID and not count_new_game(request):
        return _too_many(request, game)
    url = reverse(route, args=[services.ensure_saved(game).id])
    return browsers.remember(request, HttpResponseRedirect(url, preserve_request=True))


@require_POST
def reset(request: HttpRequest) -> HttpResponse:
    """Reset, or Play again. An old winner's page must not wipe the game that has begun since."""
    game = _current(request)
    if game.id != services.UNSAVED_ID and (game.state.over or "again" not in request.POST):
        if not count_new_game(request):
            return _too_many(request, game)
        with suppress(service.OldVersion):  # the other half of a double click has reset it
            services.reset(game)
    return _redirect_to_spinner(request)


@never_cache
@get_or_post
def players(request: HttpRequest) -> HttpResponse:
    game = _current(request)
    if request.method != "POST":
        return _players_page(request, PlayersForm(game.state))
    form = PlayersForm(game.state, request.POST)
    if form.is_for_other_players():
        notice = _("The players changed after that page was opened. This is how they stand now.")
        return _players_page(request, PlayersForm(game.state), 409, notice=notice)
    if not form.is_valid():
        return _players_page(request, form, 422)
    if (losses := form.losses()) and request.POST.get("accepted") != losses:
        return _players_page(request, form, losses=losses)
    if (game.id == services.UNSAVED_ID or form.changes_seats()) and not count_new_game(request):
        form.add_error(None, TOO_MANY_GAMES)
        return _players_page(request, form, 429)
    try:
        if form.changes_seats():
            services.change_seats(game, form.staying, form.kept_rows, form.corrections)
        else:
            services.correct(game, form.corrections)
    except Refused as error:
        form.add_refusal(error, form.kept_rows)
        return _players_page(request, form, 422)
    except service.OldVersion:
        message = _("The game had already moved on. Nothing was saved: please try again.")
        form.add_error(None, message)
        return _players_page(request, form, 409)
    return _redirect_to_spinner(request)


def _current(request: HttpRequest) -> SavedGame:
    """Any change may save it as a new game, so the password is asked before it is shown."""
    site_password.require(request)
    return services.current_spinner(browsers.identify(request))


def _too_many(request: HttpRequest, game: SavedGame) -> HttpResponse:
    if from_htmx(request):
        return text_response(str(TOO_MANY_GAMES), 429)
    return stage_page(request, game, str(TOO_MANY_GAMES), 429)


def _redirect_to_spinner(request: HttpRequest) -> HttpResponse:
    return browsers.remember(request, redirect_303(reverse("spinner")))


def _players_page(
    request: HttpRequest, form: PlayersForm, status: int = 200, **context: object
) -> HttpResponse:
    page = render(request, "spinner/players.html", {"form": form, **context}, status=status)
    return browsers.remember(request, page)
