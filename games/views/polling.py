"""/games/<id>/news, for a page that has no stream."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.live.cursor import Cursor, saved_cursors
from games.live.frames import html_since
from games.responses import PRIVATE, game_or_404


@require_safe
def news(request: HttpRequest, game_id: str) -> HttpResponse:
    seen = Cursor.read(request.GET.get("seen", ""))
    saved = saved_cursors([game_id]).get(game_id)
    if saved is None:
        raise Http404
    if seen.covers(saved):
        return HttpResponse(status=204, headers=PRIVATE)
    game = game_or_404(game_id)
    return HttpResponse(html_since(game, seen), headers=PRIVATE | {"Mark": str(Cursor.of(game))})
