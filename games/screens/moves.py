"""One POST, one move."""

from django.http import Http404, HttpRequest, HttpResponse

from games import service
from games.models import Game
from games.rooms import guest_moves
from games.rules import Refused
from games.screens import parts
from games.screens.move_form import Malformed, read_move
from games.screens.views import stage_page
from games.stage.responses import (
    PRIVATE,
    frame_response,
    from_htmx,
    game_or_404,
    redirect_to_stage,
    text_response,
)
from games.stage.wording import refusal_text
from games.visitors import browsers, move_limits

STATUS_FOR = {service.NotYours: 403, service.OldVersion: 409, Refused: 422}


def move(request: HttpRequest, game_id: str) -> HttpResponse:
    if request.method != "POST":
        return redirect_to_stage(game_id)
    visitor = browsers.visitor_of(request)
    try:
        version, asked = read_move(request.POST)
        if not move_limits.may_move(visitor, game_id, asked):
            return text_response(str(move_limits.TOO_FAST), 429)
        game = guest_moves.play(game_or_404(game_id), version, asked, visitor)
    except Game.DoesNotExist:
        raise Http404 from None
    except Malformed as error:
        return text_response(str(error), 400)
    except (service.NotYours, service.OldVersion, Refused) as error:
        return _refuse(request, game_id, error, STATUS_FOR[type(error)])
    if from_htmx(request):
        return HttpResponse(parts.html_since(game, game.version - 1), headers=PRIVATE)
    return redirect_to_stage(game_id)


def _refuse(request: HttpRequest, game_id: str, error: Exception, status: int) -> HttpResponse:
    """The game as it stands, with the reason in its status line."""
    game = game_or_404(game_id)
    reason = refusal_text(error)
    if from_htmx(request):
        return frame_response(parts.shared_parts(game, refusal=reason), status)
    return stage_page(request, game, reason, status)
