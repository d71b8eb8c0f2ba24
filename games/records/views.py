from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import leaderboard
from games.records.chart import chart_of
from games.records.services import load_record


@require_safe
@never_cache
def record(request: HttpRequest, game_id: str) -> HttpResponse:
    found = load_record(game_id)
    if found is None:
        raise Http404
    context = {
        "game_id": game_id,
        "record": found,
        "chart": chart_of(found.rounds),
        "placing": leaderboard.placing(game_id),
    }
    return render(request, "records/page.html", context)
