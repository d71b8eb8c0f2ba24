"""The start page, and "Play again"."""

import secrets
from datetime import timedelta
from threading import Thread

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games import access, browsers, opponents, starting, throttle
from games.dealing import TooFewPuzzles
from games.forms import seats
from games.forms.start import StartForm
from games.history import last_setup, unfinished_games
from games.models import Game
from games.replies import game_or_404, get_or_post, see_stage
from games.rooms import handover
from games.rules import CLASSIC, SHOW
from games.stage.wheel import showpiece
from puzzles.models import Bank
from puzzles.reports import counted

TOO_MANY_GAMES = "Too many games were started from here this hour. Try again later."


@never_cache
@get_or_post
def start(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        fields = {name: request.POST.get(name, "") for name in request.POST}
        return _start(request, seats.solo(fields) if "solo" in fields else fields)
    pasted = _pasted_list(request.GET.get("list", ""))
    initial = last_setup(browsers.identify(request))
    form = StartForm(initial=initial, pasted=pasted)
    has = pasted.puzzles.count() if pasted else 0
    if 1 < has <= int(initial.get("rounds") or CLASSIC.rounds):
        form.initial["rounds"] = has - 1
        return _page(request, form, offer=_fewer_rounds(has))
    return _page(request, form)


@require_POST
def again(request: HttpRequest, game_id: str) -> HttpResponse:
    if not access.may_play_again(browsers.visitor_of(request), game_or_404(game_id)):
        raise PermissionDenied("Only the screen that ran this game can play it again.")
    setup = get_object_or_404(Game, pk=game_id).setup
    return _start(request, setup | {"ticket": game_id}, follows=game_id)


def _start(request: HttpRequest, fields: dict[str, str], follows: str = "") -> HttpResponse:
    form = StartForm(fields, pasted=_pasted_list(fields.get("list", "")))
    if not form.is_valid():
        return _page(request, form, status=422)
    if not new_games().take(throttle.address_of(request)):
        form.add_error(None, TOO_MANY_GAMES)
        return _page(request, form, status=429)
    table = form.table()
    try:
        game_id = starting.start(table, browsers.identify(request), fields.get("ticket", ""))
    except TooFewPuzzles as short:
        advice = f"Choose at most {short.has - 1} under Rounds" if short.has > 1 else "Add to it"
        form.add_error(
            "bank",
            f"This game needs {short.needs} puzzles and that bank has {short.has}. "
            f"{advice}, or choose another bank.",
        )
        return _page(request, form, status=422, unfolded=True)
    if follows:
        handover.move_room_to_sequel(follows, game_id)
    if table.bank and any(player.computer for player in table.players):
        Thread(target=opponents.warm_up, args=[table.bank.language], daemon=True).start()
    return browsers.remember(request, see_stage(game_id))


def _page(
    request: HttpRequest,
    form: StartForm,
    status: int = 200,
    offer: str = "",
    unfolded: bool = False,
) -> HttpResponse:
    context = {
        "form": form,
        "offer": offer,
        "unfolded": unfolded or form.has_house_rules(),
        "ticket": secrets.token_hex(8),
        "unfinished": unfinished_games(browsers.identify(request)),
        "wheel": showpiece(),
        "classic": CLASSIC,
        "show": SHOW,
    }
    return browsers.remember(request, render(request, "start/page.html", context, status=status))


def _pasted_list(link_key: str) -> Bank | None:
    if not link_key:
        return None
    if not link_key.isascii() or not link_key.isprintable():
        raise Http404
    return get_object_or_404(Bank.objects.pasted(link_key))


def _fewer_rounds(has: int) -> str:
    rounds = counted(has - 1, "round")
    return f"Your list has {has} puzzles: enough for {rounds} and the bonus round."


def new_games() -> throttle.Limit:
    return throttle.Limit("games", settings.WOF_GAMES_AN_HOUR, timedelta(hours=1))
