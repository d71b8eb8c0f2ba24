"""The start page, "Play again" and "Next class"."""

from functools import partial
from string import digits
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from games.models import Game, PuzzleList
from games.models.game import KEY_LENGTH
from games.play.permissions import Permission, may
from games.rooms import next_game
from games.rules.rulebook import EVERYONE
from games.rules.state import Mode
from games.stage import partials
from games.stage.responses import game_or_404, get_or_post, notice, redirect_to_stage
from games.stage.wheel import showpiece
from games.start import occasions, past_games
from games.start.forms import StartForm
from games.start.house_rules import with_default_rules
from games.start.launch import LEAVING_COOKIE, Follow, NotStarted, launch
from games.start.list_form import setup_again, setup_of
from games.visitors import browsers
from games.visitors.blocked_words import why_blocked
from puzzles.models import Bank
from puzzles.permissions import may_host_any_bank
from puzzles.text import visible_line


@never_cache
@get_or_post
def start(request: HttpRequest) -> HttpResponse:
    if "language" in request.POST:
        return _switch_language(request)
    if request.POST.get("occasion") == "join":
        return redirect("join")
    if request.POST.get("words") == "new":
        return redirect("new-list", preserve_request=True)
    if request.POST.get("words") == "mine":
        return _start_own_list(request)
    if request.method == "POST":
        return _start(request, occasions.from_the_page(request.POST.dict()))
    response = _first_page(request, _pasted_list(request.GET.get("list", "")))
    if (leaving := request.GET.get("after", "")).isascii() and leaving.isalnum():
        # In a cookie, as the new game may be started from a list's own pages.
        response.set_cookie(LEAVING_COOKIE, leaving[:KEY_LENGTH], max_age=3600, samesite="Lax")
    return response


@require_POST
def again(request: HttpRequest, game_id: str, next_class: bool = False) -> HttpResponse:
    game = game_or_404(game_id)
    if not may(browsers.visitor_of(request), Permission.OWN, game):
        raise PermissionDenied(_("Only the screen that ran this game can play it again."))
    if game.next_game_id and not next_class:  # An older page must not split the room.
        current = game_or_404(game.next_game_id)
        return again(request, current.id) if current.state.over else redirect_to_stage(current.id)
    played = get_object_or_404(Game, pk=game_id)
    setup = played.setup
    follow = partial(next_game.next_class if next_class else next_game.play_again, game_id)
    ticket, page = (f"{game_id} class", "phones") if next_class else (game_id, "stage")
    try:
        if "play" in setup:
            return launch(request, setup_again(played), ticket, follow, page)
        if "list" in setup and not played.puzzle_list_id:
            message = _("This game's list has been deleted, so it cannot be played again.")
            raise NotStarted(message, 410)
    except NotStarted as error:
        return notice(request, _("No new game has started"), error.message, error.status)
    return _start(request, setup | {"ticket": ticket}, follow, page, played.by_list_owner)


def _first_page(request: HttpRequest, pasted: PuzzleList | None) -> HttpResponse:
    """With this browser's last choices, but always on This screen, with its three names."""
    browser = browsers.visitor_of(request).browser
    last = occasions.for_the_page(_last_setup(browser) if browser else {}, pasted)
    last |= {"turn_clock": ""} if last.get("teams") else {}
    last |= {"rules": "classic"} if last["rules"] == EVERYONE.name else {}
    last["occasion"] = occasions.SCREEN
    if pasted:
        form = StartForm(initial=last, pasted=pasted)
        return _page(request, form=form, offer=form.suggest_for(pasted))
    banks = Bank.objects.public().not_empty().values_list("pk", "name", "language")
    choices = tuple(last.items())
    return _page(request, who=_who_plays(choices), what=_what_is_played(choices, tuple(banks)))


# The form would be most of the page's cost, so each half is rendered once for the same choices.
@partials.partial("start/who.html", kept=128)
def _who_plays(choices: Any) -> dict[str, Any]:
    return {"form": occasions.SetupForm(initial=dict(choices)), "start_form": True}


@partials.partial("start/what.html", kept=128)
def _what_is_played(choices: Any, _banks: Any) -> dict[str, Any]:
    """`_banks` is there only so that a change to them renders it anew."""
    return {"form": StartForm(initial=dict(choices)), "start_form": True}


def _last_setup(browser: str) -> dict[str, str]:
    """The start page's fields for this browser's last game, less what suited only its list."""
    games = Game.objects.filter(owner=browser).exclude(mode__in=(Mode.SPINNER, Mode.SOLO))
    setups = games.exclude(setup__has_key="play").order_by("-created_at")
    setup: dict[str, str] = setups.values_list("setup", flat=True).first() or {}
    once = ("list", "bank", "rounds", "order", "bonus", "minimum") if "list" in setup else ()
    names = {field: name for field, name in setup.items() if field.rstrip(digits) == "player"}
    blocked = why_blocked(list(names.values())) if names else {}
    dropped = {*once, *(field for field, name in names.items() if name in blocked)}
    return {field: value for field, value in setup.items() if field not in dropped}


def _switch_language(request: HttpRequest) -> HttpResponse:
    """The page's language buttons send the start form, so that what was typed stays."""
    typed, pasted = request.POST.dict(), _pasted_list(request.POST.get("list", ""))
    blank = StartForm(pasted=pasted)
    if typed.get("bank") == (blank["bank"].initial or next(iter(blank.banks), "")):
        del typed["bank"]  # It was left alone, so the new language's bank is offered.
    cookies = set_language(request).cookies
    if chosen := cookies.get(settings.LANGUAGE_COOKIE_NAME):
        translation.activate(chosen.value)
    response = _page(request, form=StartForm(initial=occasions.for_the_page(typed), pasted=pasted))
    response.cookies.update(cookies)
    return response


def _start(
    request: HttpRequest,
    fields: dict[str, str],
    follow: Follow | None = None,
    page: str = "stage",
    by_list_owner: bool = False,
) -> HttpResponse:
    pasted = _pasted_list(fields.get("list", ""))
    fields = with_default_rules(fields, pasted)
    form = StartForm(fields, pasted=pasted, is_admin=may_host_any_bank(request))
    status = 422
    if form.is_valid():
        try:
            page = "phones" if "phones" in fields else page
            by_list_owner |= bool(pasted and pasted.is_kept_by(browsers.identify(request)))
            setup = form.game_setup(by_owner=by_list_owner)
            return launch(request, setup, fields.get("ticket", ""), follow, page)
        except NotStarted as error:
            status = error.status
            form.add_error("bank" if status == 422 else None, error.message)
    form.data = occasions.for_the_page(fields if follow else request.POST.dict(), pasted)
    return _page(request, status, form=form)


def _start_own_list(request: HttpRequest) -> HttpResponse:
    """The page says who plays which game. The list keeps its other settings."""
    sent, status = request.POST.dict(), 422
    fields = occasions.from_the_page(sent | {"turn_clock": ""})
    own = PuzzleList.objects.kept_by(browsers.identify(request))
    try:
        if not (saved := own.filter(edit_key=visible_line(sent.get("own_list", ""))).first()):
            raise ValidationError(_("Choose one of your lists."))
        setup = setup_of(saved, fields, by_owner=True)
        page = "phones" if "phones" in fields else "stage"
        return launch(request, setup, sent.get("ticket", ""), page=page)
    except ValidationError as error:
        problem = error.messages[0]
    except NotStarted as error:
        problem, status = error.message, error.status
    form = StartForm(initial=occasions.for_the_page(sent))
    return _page(request, status, form=form, problem=problem)


def _page(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    context |= {"start_form": True, "wheel": showpiece()}
    if browser := browsers.visitor_of(request).browser:  # A new one has no games, lists or room.
        context |= {"has_cookie": True, **past_games.for_the_start_page(browser)}
    browsers.identify(request)
    return browsers.remember(request, render(request, "start/page.html", context, status=status))


def _pasted_list(copy_key: str) -> PuzzleList | None:
    if not copy_key:
        return None
    if not copy_key.isascii() or not copy_key.isprintable():
        raise Http404
    return get_object_or_404(PuzzleList.objects, copy_key=copy_key)
