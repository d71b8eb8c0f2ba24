from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import leaderboard
from games.lock_ins.results import best_solvers
from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.results import winner_name
from games.results.chart import chart_of
from games.results.guest_results import GuestResults
from games.results.services import Record
from games.results.winner_name import WinnerNameForm
from games.rooms import roles
from games.rules import Phase
from games.rules.rulebook import LONGEST_NAME
from games.stage.responses import game_or_404, get_or_post, redirect_303
from games.visitors import browsers
from puzzles.text import visible_line

BEST_NAMED = 10


@require_safe
@never_cache
def record(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    if game.state.round.solo:  # Its own page ends as its record.
        return redirect_303(reverse("stage", args=[game_id]))
    if not game.state.over:
        raise Http404
    found, visitor = Record(game), browsers.visitor_of(request)
    unnamed = winner_name.seat_to_name(game, visitor)
    best, is_won = best_solvers(game, BEST_NAMED), game.state.phase is Phase.WON
    by_guests = found.rules.everyone_answers and not found.standings[0].total
    context = {
        "game_id": game_id,
        "record": found,
        "winner_names": format_html_join(", ", "<bdi>{}</bdi>", ([w.name] for w in found.winners)),
        "currency": found.rules.currency,
        "chart": None if by_guests else chart_of(found.rounds, found.rules.currency),
        "placing": leaderboard.placing(game_id),
        "form": None if unnamed is None else WinnerNameForm(game, unnamed),
        "best_solvers": best,
        "by_guests": by_guests,
        "best_guests": [each for each in best.named if each.place == 1 and by_guests and is_won],
    }
    if may(visitor, Permission.OWN, game):
        find = visible_line(request.GET.get("find", "")[:LONGEST_NAME])
        context |= GuestResults(game).page(find, request.GET.get("page"))
    return render(request, "results/page.html", context)


@require_safe
@never_cache
def results_xlsx(request: HttpRequest, game_id: str) -> HttpResponse:
    game = _finished_game_of_this_table(request, game_id)
    day = datetime.fromtimestamp(game.moved_at, timezone.get_current_timezone()).date()
    return GuestResults(game).as_workbook(game.title, day)


@require_safe
@never_cache
def results_csv(request: HttpRequest, game_id: str) -> HttpResponse:
    return HttpResponse(
        GuestResults(_finished_game_of_this_table(request, game_id)).as_csv(),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="results.csv"'},
    )


def _finished_game_of_this_table(request: HttpRequest, game_id: str) -> SavedGame:
    game = game_or_404(game_id)
    if not may(browsers.visitor_of(request), Permission.OWN, game):
        raise PermissionDenied(_("Only the screen that ran the game may see the guests' results."))
    if not game.state.over:
        raise Http404
    return game


@get_or_post
@never_cache
def name_winner(request: HttpRequest, game_id: str) -> HttpResponse:
    game, visitor = game_or_404(game_id), browsers.visitor_of(request)
    if not roles.may_name_winner(visitor, game):
        raise PermissionDenied(_("Only the winner, or the screen that ran the game, may do this."))
    origin = "record" if request.POST.get("origin") == "record" else "stage"
    back = reverse(origin, args=[game_id])
    seat = winner_name.seat_to_name(game, visitor)
    form, status = WinnerNameForm(game, seat), 200
    if request.method == "POST":
        form = WinnerNameForm(game, seat, request.POST)
        if form.is_valid() and winner_name.save(game_id, form.cleaned_data["name"], visitor):
            return redirect_303(back)
        status = 422 if form.errors else 409
    form.fields["name"].widget.attrs["autofocus"] = True
    is_open = status != 409 and seat is not None
    context = {"game_id": game_id, "form": is_open and form, "origin": origin, "back": back}
    return render(request, "results/name_winner.html", context, status=status)
