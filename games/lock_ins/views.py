"""Lock in a guest's answer, and list the room's guests with their stars."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games import service
from games.lock_ins import phone, services
from games.lock_ins.results import by_browser
from games.models import Guest
from games.rooms import recent
from games.rooms.lobby_views import game_to_run, show_code
from games.stage.responses import (
    PRIVATE,
    STATUS_FOR,
    from_htmx,
    get_or_post,
    never_stored,
    redirect_to_stage,
    text_response,
)
from games.stage.wording import refusal_text
from games.visitors import browsers, move_limits

LONGEST_VERSION = 10


@get_or_post
def lock_in(request: HttpRequest, game_id: str) -> HttpResponse:
    visitor = browsers.visitor_of(request)
    if request.method == "POST" and not move_limits.LOCK_INS.take(visitor, game_id):
        return text_response(str(move_limits.TOO_FAST), 429)
    game = recent.load(game_id).game
    translation.activate(game.interface)
    if request.method != "POST":
        return redirect_to_stage(game_id)
    version = request.POST.get("version", "")
    if version and not (version.isdecimal() and len(version) <= LONGEST_VERSION):
        return text_response(_("The version must be a whole number."), 400)
    answer = request.POST.get("answer", "")
    try:
        stars = services.lock_in(game, answer, visitor, int(version) if version else None)
    except service.REFUSALS as error:
        reason, status = refusal_text(error), STATUS_FOR[type(error)]
        if from_htmx(request):
            return text_response(reason, status)
        context = {"game": game, "reason": reason, "typed": answer}
        return never_stored(render(request, "lock_ins/refused.html", context, status=status))
    if from_htmx(request):
        return text_response(phone.locked_in_note(game, stars), 200)
    return redirect_to_stage(game_id)


@require_safe
def room_json(request: HttpRequest, game_id: str) -> HttpResponse:
    """The room's code, and its guests with their stars."""
    game = game_to_run(request, game_id)
    code = show_code(request, game).code
    rows = Guest.objects.filter(room__games=game.id).values_list("browser", "name", "seat")
    stars = by_browser(game.id, "stars")
    listed = [{"name": name, "seat": seat, "stars": stars.get(who, 0)} for who, name, seat in rows]
    if game.state.rules.everyone_answers:
        scores = by_browser(game.id, "score")
        for guest, (who, _name, _seat) in zip(listed, rows, strict=True):
            guest["score"] = scores.get(who, 0)
    return JsonResponse({"code": code, "guests": listed}, headers=PRIVATE)
