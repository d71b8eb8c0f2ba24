"""The leaderboard's page. An invalid parameter is ignored."""

import re
from collections.abc import Container

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.leaderboard import pagination, ranks
from games.leaderboard.listings import Listing, Period
from games.models import Board, Game
from games.visitors import browsers
from puzzles.models import Bank

PODIUM = 3
_NUMBER = "([0-9]{1,18})"  # fits a database's integers


@require_safe
@cache_control(private=True, no_cache=True)
def leaderboard(request: HttpRequest) -> HttpResponse:
    banks: dict[int | None, str] = {None: _("All banks")}
    banks.update(Bank.objects.public().values_list("pk", "name"))
    listing = _listing(request.GET, banks)
    entry_id = _number(request.GET.get("entry", ""))
    page = _page(listing, request.GET, entry_id)
    on_podium = 0 if page.earlier else PODIUM
    widest = Listing(listing.board, listing.day)
    context = {
        "listing": listing,
        "board": Board(listing.board),
        "boards": [(board, listing._replace(board=board).url()) for board in Board],
        "periods": [(period, listing._replace(period=period).url()) for period in Period],
        "banks": [(pk, name, listing._replace(bank_id=pk).url()) for pk, name in banks.items()],
        "bank_name": banks[listing.bank_id],
        "widest_url": widest != listing and widest.url(),
        "winners": ranks.count_all(listing),
        "podium": page.lines[:on_podium],
        "lines": page.lines[on_podium:],
        "own_games": _own_games(request, page),
        "highlighted": entry_id,
        "top_url": page.earlier and listing.url(),
        "higher_url": page.earlier and listing.url(before=page.earlier),
        "lower_url": page.later and listing.url(start=page.later),
        "last_url": page.later and listing.url(page="last"),
    }
    return render(request, "leaderboard/page.html", context)


def _own_games(request: HttpRequest, page: pagination.Page) -> set[str]:
    """A game's id is its private link, so only its owner is given it."""
    listed = Game.objects.filter(pk__in=[line.entry.game_id for line in page.lines])
    visitor = browsers.visitor_of(request)
    return {pk for pk, owner in listed.values_list("pk", "owner") if visitor.owns(owner)}


def _listing(query: QueryDict, banks: Container[int | None]) -> Listing:
    board, period = query.get("board", ""), query.get("period", "")
    bank_id = _number(query.get("bank", ""))
    return Listing(
        board=board if board in Board.values else Board.CLASSIC,
        day=timezone.localdate(),
        period=Period(period) if period in Period.values else Period.ALL,
        bank_id=bank_id if bank_id in banks else None,
    )


def _page(listing: Listing, query: QueryDict, entry_id: int | None) -> pagination.Page:
    if entry_id:
        return pagination.around(listing, entry_id)
    if mark := _cursor(query.get("start", "")):
        return pagination.at(listing, mark)
    if mark := _cursor(query.get("before", "")):
        return pagination.at(listing, mark, above=pagination.PAGE_SIZE)
    return pagination.last(listing) if query.get("page") == "last" else pagination.first(listing)


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(_NUMBER, text) else None


def _cursor(text: str) -> pagination.Cursor | None:
    found = re.fullmatch(f"{_NUMBER}-{_NUMBER}", text)
    return pagination.Cursor(int(found[1]), int(found[2])) if found else None
