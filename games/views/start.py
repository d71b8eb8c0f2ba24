"""The start page, and "Play again"."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games import access, browsers, game_setup, past_games, service, throttle, vocabularies
from games.deck import TooFewPuzzles
from games.forms import seats
from games.forms.list_game import setup_again
from games.forms.start import StartForm, without_usual
from games.forms.unused_settings import unused_settings
from games.game_setup import GameSetup
from games.models import Game
from games.models.game import KEY_LENGTH
from games.responses import game_or_404, get_or_post, redirect_303, redirect_to_stage
from games.rooms import handover
from games.rules import CLASSIC, SHOW, Rulebook
from games.stage.wheel import showpiece
from puzzles.models import Bank

LEAVING_COOKIE = "wof_leaving"  # the game on whose stage "New game" was pressed
TOO_MANY_GAMES = gettext_lazy("Too many games were started from here this hour. Try again later.")


class NotStarted(Exception):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.message, self.status = message, status


@never_cache
@get_or_post
def start(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start(request, without_usual(request.POST.dict()))
    pasted = _pasted_list(request.GET.get("list", ""))
    form = StartForm(initial=past_games.last_setup(browsers.identify(request)), pasted=pasted)
    response = _page(request, form, offer=form.suggest_for_list())
    if (leaving := request.GET.get("after", "")).isascii() and leaving.isalnum():
        # In a cookie, as the new game may be started from a list's own pages.
        response.set_cookie(LEAVING_COOKIE, leaving[:KEY_LENGTH], max_age=3600, samesite="Lax")
    return response


@require_POST
def again(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    if not access.may_play_again(browsers.visitor_of(request), game):
        raise PermissionDenied(_("Only the screen that ran this game can play it again."))
    if game.sequel_id:  # An older page must not split the room.
        current = game_or_404(game.sequel_id)
        return again(request, current.id) if current.state.over else redirect_to_stage(current.id)
    setup = get_object_or_404(Game, pk=game_id).setup
    if "play" in setup:
        try:
            return launch(request, setup_again(setup), game_id, follows=game_id)
        except ValidationError as error:
            return _cannot_play_again(request, error.messages[0], 410)
        except NotStarted as error:
            return _cannot_play_again(request, error.message, error.status)
    if "list" in setup and not Bank.objects.pasted(setup["list"]).exists():
        message = _("This game's list has been deleted, so it cannot be played again.")
        return _cannot_play_again(request, message, 410)
    return _start(request, setup | {"ticket": game_id}, follows=game_id)


def launch(
    request: HttpRequest, setup: GameSetup, ticket: str = "", follows: str = "", page: str = "stage"
) -> HttpResponse:
    """Start a game and redirect to it, or raise `NotStarted`. Every kind of start ends here."""
    if not new_game_limit().take(throttle.address_of(request)):
        raise NotStarted(str(TOO_MANY_GAMES), 429)
    browser = browsers.identify(request)
    try:
        game_id = game_setup.start(setup, browser, ticket)
    except TooFewPuzzles as short:
        raise NotStarted(_too_few_puzzles(short, setup.rules), 422) from None
    if follows:
        service.forbid_undo(follows)
        handover.move_room_to_sequel(follows, game_id)
    elif room := handover.waiting_room(browser, request.COOKIES.get(LEAVING_COOKIE, "")):
        handover.move_room(room.pk, game_id)
    elif setup.teams and request.POST.get("start") == "page":
        page = "phones"  # The teams have no members yet.
    if setup.bank and any(player.computer for player in setup.players):
        vocabularies.is_ready(setup.bank.language)  # It loads while the people play.
    response = redirect_303(reverse(page, args=[game_id]))
    if LEAVING_COOKIE in request.COOKIES:
        response.delete_cookie(LEAVING_COOKIE)
    return browsers.remember(request, response)


def _start(request: HttpRequest, fields: dict[str, str], follows: str = "") -> HttpResponse:
    pasted = _pasted_list(fields.get("list", ""))
    form = StartForm(seats.solo(fields) if "solo" in fields else fields, pasted=pasted)
    status, warned = 422, ""
    if form.is_valid():
        warned = _warn_of_unused_settings(form, fields)
    if form.is_valid():
        try:
            page = "phones" if "phones" in fields else "stage"
            return launch(request, form.game_setup(), fields.get("ticket", ""), follows, page)
        except NotStarted as error:
            status = error.status
            form.add_error("bank" if status == 422 else None, error.message)
    form.data = fields  # as they were typed, not as Play solo changed them
    return _page(request, form, status, unfolded="bank" in form.errors, warned=warned)


def _warn_of_unused_settings(form: StartForm, fields: dict[str, str]) -> str:
    """Warn a person once, and a script never. Returns what the page sends back to go ahead."""
    button = next(
        (name for name in ("solo", "start", "phones") if fields.get(name) == "page"), None
    )
    unused = unused_settings(fields) if button else {}
    warnings = [f"{button}:{name}" for name in unused]
    if set(warnings) <= set(fields.get("warned", "").split()):
        return ""
    for name, reason in unused.items():
        form.add_error(name, reason)
    return " ".join(warnings)


def _page(
    request: HttpRequest,
    form: StartForm,
    status: int = 200,
    offer: str = "",
    unfolded: bool = False,
    warned: str = "",
) -> HttpResponse:
    context = {
        "form": form,
        "offer": offer,
        "unfolded": unfolded or form.has_house_rules(),
        "ticket": secrets.token_hex(8),
        "warned": warned,
        "unfinished": past_games.unfinished_games(browsers.identify(request)),
        "finished": past_games.finished_games(browsers.identify(request)),
        "games_shown": past_games.GAMES_SHOWN,
        "wheel": showpiece(),
        "classic": CLASSIC,
        "show": SHOW,
    }
    return browsers.remember(request, render(request, "start/page.html", context, status=status))


def _cannot_play_again(request: HttpRequest, message: str, status: int) -> HttpResponse:
    context = {"title": _("No new game has started"), "message": message, "no_retry": True}
    return render(request, "notice.html", context, status=status)


def _pasted_list(link_key: str) -> Bank | None:
    if not link_key:
        return None
    if not link_key.isascii() or not link_key.isprintable():
        raise Http404
    return get_object_or_404(Bank.objects.pasted(link_key))


def _too_few_puzzles(short: TooFewPuzzles, rules: Rulebook) -> str:
    numbers = {
        "needs": short.needs,
        "has": short.has,
        "rounds": rules.for_puzzles(short.has).rounds,
    }
    problem = ngettext(
        "This game needs %(needs)d puzzle and that bank has %(has)d.",
        "This game needs %(needs)d puzzles and that bank has %(has)d.",
        short.needs,
    )
    if numbers["rounds"] > 0:
        advice = _("Choose at most %(rounds)d under Rounds, or choose another bank.")
    else:
        advice = _("Add to it, or choose another bank.")
    return f"{problem} {advice}" % numbers


def new_game_limit() -> throttle.Limit:
    return throttle.Limit("games", settings.WOF_GAMES_AN_HOUR, timedelta(hours=1))
