"""Starts a game for any page that offers one, within the hourly limit."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.play import game_setup, vocabularies
from games.play.deck import TooFewPuzzles
from games.play.game_setup import GameSetup
from games.rooms import next_game
from games.rules import Rulebook
from games.stage.responses import redirect_303
from games.visitors import browsers, site_password, throttle

LEAVING_COOKIE = "wof_leaving"  # the game on whose stage "New game" was pressed
TOO_MANY_GAMES = gettext_lazy("Too many games were started from here this hour. Try again later.")

# Given the new game's id, it settles what becomes of the last game's room.
Follow = Callable[[str], None]


class NotStarted(Exception):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.message, self.status = message, status


def launch(
    request: HttpRequest,
    setup: GameSetup,
    ticket: str = "",
    follow: Follow | None = None,
    page: str = "stage",
) -> HttpResponse:
    """Start a game and redirect to it, or raise `NotStarted`. Every kind of start ends here."""
    site_password.require(request)
    if not count_new_game(request):
        raise NotStarted(str(TOO_MANY_GAMES), 429)
    browser = browsers.identify(request)
    try:
        game_id = game_setup.start(setup, browser, ticket)
    except TooFewPuzzles as short:
        raise NotStarted(_too_few_puzzles(short, setup.rules), 422) from None
    if not setup.mode.may_have_a_room:
        page = "stage"
    elif follow:
        follow(game_id)
    else:
        next_game.bring_watchers(browser, game_id, request.COOKIES.get(LEAVING_COOKIE, ""))
    if setup.source and any(player.computer for player in setup.players):
        vocabularies.is_ready(setup.source.language)  # It loads while the people play.
    response = redirect_303(reverse(page, args=[game_id]))
    if LEAVING_COOKIE in request.COOKIES:
        response.delete_cookie(LEAVING_COOKIE)
    return browsers.remember(request, response)


def _too_few_puzzles(short: TooFewPuzzles, rules: Rulebook) -> str:
    rounds = rules.for_puzzles(short.has).rounds
    problem = ngettext(
        "This game needs %(needs)d puzzle and that bank has %(has)d.",
        "This game needs %(needs)d puzzles and that bank has %(has)d.",
        short.needs,
    )
    if rounds > 0:
        advice = _("Choose at most %(rounds)d under Rounds, or choose another bank.")
    else:
        advice = _("Add to it, or choose another bank.")
    return f"{problem} {advice}" % {"needs": short.needs, "has": short.has, "rounds": rounds}


def count_new_game(request: HttpRequest) -> bool:
    """False if its address has reached the hourly limit."""
    limit = throttle.Limit("games", settings.WOF_GAMES_AN_HOUR, timedelta(hours=1))
    return limit.take(throttle.address_of(request))
