"""In Little ones, the adult who judges a spoken answer may ask to see the word."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.play.permissions import Permission, may
from games.play.quoting import bank_is_closed
from games.rules import Action
from games.rules.legal_moves import why_closed
from games.stage.responses import from_htmx, game_or_404, never_stored, text_response
from games.stage.wording import refusal_text
from games.visitors import browsers
from puzzles.permissions import may_host_any_bank


@require_POST
def peek(request: HttpRequest, game_id: str) -> HttpResponse:
    game, status = game_or_404(game_id), 403
    state = game.state
    if not (
        state.rules.for_children and may(browsers.visitor_of(request), Permission.CORRECT, game)
    ):
        text = _("Only the main screen of Little ones can peek.")
    elif bank_is_closed(game) and not may_host_any_bank(request):
        text = _("Only an admin can peek at this bank’s answers.")
    elif reason := why_closed(state, Action.RIGHT):
        text, status = refusal_text(reason), 422
    else:
        text, status = state.language.small_letters(state.round.puzzle.answer), 200
    if from_htmx(request):
        return never_stored(text_response(text, status))
    context = {"game_id": game.id, "text": text}
    return never_stored(render(request, "little_ones/peek.html", context, status=status))
