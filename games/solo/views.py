"""Start Solo games. No view here asks for the site password, as the link is the invitation."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.models import GuestScore, PuzzleList, PuzzleSet
from games.models.game import new_key
from games.play.permissions import Permission, may
from games.rooms.guest_names import allowed_name
from games.rooms.join_links import site_for_links
from games.rooms.services import RoomRefused
from games.solo import attempts, challenges, daily, pages
from games.stage.responses import game_or_404, get_or_post, notice, redirect_303, redirect_to_stage
from games.start.launch import TOO_MANY_GAMES, NotStarted
from games.visitors import browsers, throttle
from puzzles.text import visible_line

# For an address. A school of 1,000 may start twenty each.
STARTS = throttle.Limit("attempts", 20_000, timedelta(hours=1))


@never_cache
@get_or_post
def practice(request: HttpRequest, key: str) -> HttpResponse:
    """An assignment's or a challenge's link."""
    puzzles = PuzzleSet.objects.exclude(kind=PuzzleSet.Kind.DAILY).filter(pk=key).first()
    if not puzzles:
        message = _("This assignment has been deleted, or its link was not copied whole.")
        return notice(request, _("Nothing to play here"), message, 404)
    if puzzles.is_closed:
        return pages.closed(request, puzzles)
    browser, problem, status = browsers.identify(request), "", 200
    if request.method == "POST":
        try:
            game_id = _go_on_or_start(request, puzzles, request.POST.get("name", ""))
            return browsers.remember(request, redirect_to_stage(game_id))
        except NotStarted as error:
            problem, status = error.message, error.status
    context = {
        "puzzles": puzzles,
        "under_way": [each for each in attempts.attempts_of(browser, key) if not each.is_over],
        "problem": problem,
    }
    if puzzles.kind == PuzzleSet.Kind.CHALLENGE:
        context |= {
            "challenger": challenges.challenger_name(puzzles),
            "standings": challenges.standings(puzzles, browser),
            "site": site_for_links(request),
        }
    return browsers.remember(request, render(request, "solo/practice.html", context, status=status))


@never_cache
@get_or_post
def daily_puzzle(request: HttpRequest, daily_key: str = "") -> HttpResponse:
    if daily_key:
        saved = PuzzleList.objects.filter(daily_key=daily_key).first()
        today = saved and daily.of_a_list(saved)
    else:
        today = daily.of_the_site(get_language())
    if not today:
        message = _("It has been switched off, or it has no puzzles.")
        return notice(request, _("There is no daily puzzle here"), message, 404)
    browser = browsers.identify(request)
    own = next(iter(attempts.attempts_of(browser, today.key)), None)
    if request.method == "POST":
        try:
            response = redirect_to_stage(own.game_id if own else _start(request, today))
        except NotStarted as error:
            response = notice(request, _("No new game has started"), error.message, 429)
    elif own and own.is_over:
        response = pages.ending(request, game_or_404(own.game_id), today)
    else:
        context = {"puzzles": today, "own": own, **pages.daily_figures(browser, today)}
        response = render(request, "solo/daily.html", context)
    return browsers.remember(request, response)


@require_POST
def challenge(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    played = pages.set_of(game)
    is_theirs = may(browsers.visitor_of(request), Permission.RUN, game)
    if not (is_theirs and challenges.may_be_made_from(game, played)):
        message = _("A challenge is made from a quick game or a daily puzzle that you finished.")
        raise PermissionDenied(message)
    if played and played.kind == PuzzleSet.Kind.CHALLENGE:
        return redirect_303(reverse("practice", args=[played.key]))
    if visible_line(typed := request.POST.get("name", "")):
        try:
            GuestScore.objects.filter(game=game_id).update(name=_checked_name(typed))
        except NotStarted as error:
            return pages.ending(request, game, played, error.message, error.status)
    return redirect_303(reverse("practice", args=[challenges.made_from(game).key]))


@require_POST
def switch_daily(request: HttpRequest, edit_key: str) -> HttpResponse:
    """Switched on again, it has a new link, and goes on from where it was."""
    saved = get_object_or_404(PuzzleList.objects, edit_key=edit_key)
    key = None if request.POST.get("daily") == "off" else saved.daily_key or new_key()
    PuzzleList.objects.filter(pk=saved.pk).update(daily_key=key)
    return redirect_303(reverse("list-share", args=[edit_key], fragment="daily"))


def _go_on_or_start(request: HttpRequest, puzzles: PuzzleSet, typed: str) -> str:
    tries = attempts.attempts_of(browsers.identify(request), puzzles.key, typed)
    if tries and not tries[-1].is_over:
        return tries[-1].game_id
    name = _checked_name(typed)
    if not attempts.has_room_for(puzzles, name):
        full = _("This link is full: it takes %(most)d people.") % {"most": attempts.MOST_PEOPLE}
        raise NotStarted(full, 409)
    return _start(request, puzzles, name, after=tries[-1].game_id if tries else "")


def _start(request: HttpRequest, puzzles: PuzzleSet, name: str = "", after: str = "") -> str:
    if not STARTS.take(throttle.address_of(request)):
        raise NotStarted(str(TOO_MANY_GAMES), 429)
    return attempts.start(puzzles, browsers.identify(request), name, after)


def _checked_name(typed: str) -> str:
    if not typed.strip():
        raise NotStarted(_("Type your name first."), 422)
    try:
        return allowed_name(typed.strip(), [])
    except RoomRefused as error:
        raise NotStarted(str(error), 422) from None
