"""Choose the look from the stage's menu, and a face on a phone."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.play import appearance
from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.rooms import roles
from games.stage.faces import FACES
from games.stage.looks import STAGE_LOOKS
from games.stage.responses import (
    from_htmx,
    game_or_404,
    redirect_303,
    redirect_to_stage,
    text_response,
)
from games.visitors import browsers


@require_POST
def look(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    if not may(browsers.visitor_of(request), Permission.RUN_THE_ROOM, game):
        raise PermissionDenied(_("Only whoever runs the game can change its look."))
    if (chosen := request.POST.get("look")) not in STAGE_LOOKS:
        return text_response(_("Choose one of the four looks."), 422)
    appearance.set_look(game_id, chosen)
    return _done(request, game)


@require_POST
def face(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    seat = roles.seat_of(browsers.visitor_of(request), game)
    if seat is None:
        raise PermissionDenied(_("Only a player in a seat can change its face."))
    if (chosen := request.POST.get("face")) not in FACES:
        return text_response(_("Choose one of the faces."), 422)
    appearance.set_face(game_id, seat, chosen)
    return _done(request, game)


def _done(request: HttpRequest, game: SavedGame) -> HttpResponse:
    """An open page hears of the change as every other screen does."""
    if from_htmx(request):
        return HttpResponse(status=204)
    if may(browsers.visitor_of(request), Permission.SEE_ANSWERS, game):
        return redirect_303(reverse("desk", args=[game.id, game.desk_key]))
    return redirect_to_stage(game.id)
