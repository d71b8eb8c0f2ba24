"""The desk as a page, and the parts of it that desk.js fetches after each move."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games import service
from games.desk import services
from games.desk.forms import PlayerForm
from games.play.permissions import Permission, may
from games.play.quoting import bank_is_closed
from games.play.storage import SavedGame
from games.rooms import first_lobby, next_game
from games.rooms.private_link_views import desk_path, game_to_hand_over
from games.rules import Action, Correction, Move, Phase, Refused
from games.rules.refusals import Why
from games.rules.rulebook import RoundKind
from games.screens import moves
from games.screens.parts import screen_in_room, shared_parts
from games.screens.views import stage_context
from games.stage import Screen
from games.stage.responses import (
    STATUS_FOR,
    frame_response,
    from_htmx,
    game_or_404,
    get_or_post,
    never_stored,
    redirect_303,
    redirect_to_stage,
    text_response,
)
from games.stage.wedge_looks import wedge_name
from games.stage.wording import refusal_text
from games.visitors import browsers
from games.visitors.browsers import Visitor
from puzzles import limits
from puzzles.editing.cautions import gives_away
from puzzles.permissions import may_host_any_bank
from puzzles.text import visible_line

COVER_COOKIE = "wof_cover"
LONGEST_SEARCH = 60


@require_safe
def open_desk(request: HttpRequest, game_id: str) -> HttpResponse:
    """This window may be on the projector, so the desk opens with its answers covered."""
    game = game_to_hand_over(request, game_id)
    if not game.state.mode.has_desk:
        raise Http404
    return _with_cover_cookie(_redirect_to_desk(game), True)


@get_or_post
def desk(request: HttpRequest, game_id: str, desk_key: str) -> HttpResponse:
    game, visitor = game_or_404(game_id), browsers.visitor_of(request, desk_key)
    if not may(visitor, Permission.SEE_ANSWERS, game):
        raise PermissionDenied(_("This link to the desk is not, or is no longer, the game's own."))
    if next_id := game.next_game_id:
        if not game_or_404(next_id).state.mode.has_desk:
            return redirect_to_stage(next_id)
        return redirect_303(reverse("desk", args=[next_id, desk_key]))
    game = next_game.include_screen(game)
    if "cover" in request.POST:
        covered = request.POST["cover"] == "1"
        return _with_cover_cookie(_page(request, game, visitor, covered=covered), covered)
    if "correct" in request.POST:
        return _correct(request, game, visitor)
    if request.method == "POST":
        return _warn_of_giveaway(request, game, visitor) or _move(request, game, visitor)
    if from_htmx(request):
        parts = _host_context(request, game, screen_in_room(game))
        return never_stored(render(request, "desk/parts.html", parts))
    first_lobby.leave(game)
    return _page(request, game, visitor)


def _warn_of_giveaway(
    request: HttpRequest, game: SavedGame, visitor: Visitor
) -> HttpResponse | None:
    """Once for each typed puzzle whose clue holds its answer."""
    category, answer, hint = (request.POST.get(n, "") for n in ("category", "answer", "hint"))
    typed = f"{category}|{answer}|{hint}"
    is_giveaway = gives_away(hint, answer) or gives_away(category, answer)
    if not is_giveaway or request.POST.get("warned_of", typed) == typed:
        return None
    warning = _(
        "The hint or the category gives the answer away. Change it, or press again to play it."
    )
    if not from_htmx(request):
        return _page(request, game, visitor, warning, 422, warned_of=typed)
    context = _host_context(request, game, screen_in_room(game)) | {"warned_of": typed}
    fields = render_to_string("desk/own_puzzle.html", context)
    return frame_response(shared_parts(game, refusal=warning) | {"own-fields": fields}, 422)


def _move(request: HttpRequest, game: SavedGame, visitor: Visitor) -> HttpResponse:
    """Without JavaScript every move is sent here, so that the response is the desk again."""
    if from_htmx(request):
        return moves.move(request, game.id)
    try:
        moves.play_posted(request, game.id, visitor)
    except moves.NotTried as error:
        return text_response(str(error), error.status)
    except service.NotYours:
        pass  # The desk's link has just been replaced, and a page would give away the new one.
    except (service.OldVersion, Refused) as error:
        status = STATUS_FOR[type(error)]
        return _page(request, game_or_404(game.id), visitor, refusal_text(error), status)
    return _redirect_to_desk(game)


def _correct(request: HttpRequest, game: SavedGame, visitor: Visitor) -> HttpResponse:
    """The dialog says what it showed of the player, so other moves may have come in between."""
    seats = range(len(game.state.players))
    seat = next((each for each in seats if str(each) == request.POST["correct"]), None)
    if seat is None:
        return text_response(refusal_text(Why.NO_SUCH_SEAT()), 400)
    form = PlayerForm(game.state, seat, request.POST)
    try:
        if form.is_valid() and form.correction != Correction(seat):
            move = Move(Action.CORRECT, corrections=(form.correction,))
            service.play(game.id, game.version, move, visitor)
    except service.REFUSALS as error:
        form.add_refusal(error, seats)
    if not form.errors:
        return HttpResponse(status=204) if from_htmx(request) else _redirect_to_desk(game)
    if from_htmx(request):
        fields = render(request, "desk/correction_fields.html", {"form": form}, status=422)
        return never_stored(fields)
    forms = [form if each == seat else PlayerForm(game.state, each) for each in seats]
    return _page(request, game, visitor, status=422, correction_forms=forms)


def _page(
    request: HttpRequest,
    game: SavedGame,
    visitor: Visitor,
    refusal: str = "",
    status: int = 200,
    **overrides: object,
) -> HttpResponse:
    context = stage_context(request, game, visitor, refusal)
    context |= _host_context(request, game, context["screen"])
    context |= {"covered": request.COOKIES.get(COVER_COOKIE) == "1", **overrides}
    return never_stored(render(request, "desk/page.html", context, status=status))


def _host_context(request: HttpRequest, game: SavedGame, screen: Screen) -> dict[str, Any]:
    view, choosing = screen.view, screen.view.phase is Phase.CHOOSING
    find = visible_line(request.GET.get("find", "")[:LONGEST_SEARCH])
    sent_a_puzzle = request.POST.get("action") == Action.CHOOSE
    is_deciding = choosing and view.round_kind in (RoundKind.TIE_BREAK, RoundKind.BONUS)
    may_buzz = view.active_seats if Action.BUZZ in view.actions else ()
    is_admin = may_host_any_bank(request)
    may_see_bank = choosing and (is_admin or not bank_is_closed(game))
    may_give = Action.GIVE_TURN in view.actions
    return {
        "screen": screen,
        "desk_key": game.desk_key,
        "desk_url": desk_path(game),
        "answer": services.current_answer(game, view.board, is_admin),
        "may_rule": Action.RIGHT in view.actions and not view.computer_to_move,
        "may_have_the_turn": [seat for seat in view.contenders if may_give and seat != view.turn],
        "may_buzz": [seat for seat in may_buzz if not view.players[seat].computer],
        "someones_turn": view.phase not in (Phase.CHOOSING, Phase.TOSS_UP_READY, Phase.TOSS_UP),
        "choosing": choosing and game.state.round.position,
        "finalists": [view.players[seat].name for seat in view.contenders if is_deciding],
        "dealt": may_see_bank and game.state.round.puzzle,
        "own": request.POST if sent_a_puzzle else choosing and services.undone_puzzle(game),
        "limits": limits,
        "correction_forms": [PlayerForm(game.state, seat) for seat in range(len(view.players))],
        "contestants": [
            (player, [wedge_name(token.kind) for token in player.tokens]) for player in view.players
        ],
        "find": find,
        "offers": services.other_puzzles(game, find) if may_see_bank else [],
    }


def _redirect_to_desk(game: SavedGame) -> HttpResponse:
    return never_stored(redirect_303(desk_path(game)))


def _with_cover_cookie(response: HttpResponse, covered: bool) -> HttpResponse:
    response.set_cookie(COVER_COOKIE, str(int(covered)), samesite="Lax")
    return response
