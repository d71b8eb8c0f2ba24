"""One POST, one move. A Django form would cost more than playing the move does."""

import re

from django.http import HttpRequest, HttpResponse, QueryDict

from games import service
from games.play.storage import SavedGame
from games.rooms import guest_moves
from games.rules import Action, Correction, Move
from games.screens import parts
from games.screens.views import stage_page
from games.stage.responses import (
    PRIVATE,
    STATUS_FOR,
    frame_response,
    from_htmx,
    game_or_404,
    redirect_to_stage,
    text_response,
)
from games.stage.wording import refusal_text
from games.visitors import browsers, move_limits
from games.visitors.browsers import Visitor

_NUMBER = re.compile(r"-?[0-9]{1,12}")


class NotTried(Exception):
    """No page of ours would send this, or send it so often."""

    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.status = status


def move(request: HttpRequest, game_id: str) -> HttpResponse:
    if request.method != "POST":
        return redirect_to_stage(game_id)
    try:
        game = play_posted(request, game_id, browsers.visitor_of(request))
    except NotTried as error:
        return text_response(str(error), error.status)
    except service.REFUSALS as error:
        return _refuse(request, game_id, error)
    if from_htmx(request):
        return HttpResponse(parts.html_since(game, game.version - 1), headers=PRIVATE)
    return redirect_to_stage(game_id)


def play_posted(request: HttpRequest, game_id: str, visitor: Visitor) -> SavedGame:
    version, asked = _read_move(request.POST)
    if not move_limits.may_move(visitor, game_id, asked):
        raise NotTried(str(move_limits.TOO_FAST), 429)
    return guest_moves.play(game_or_404(game_id), version, asked, visitor)


def _refuse(request: HttpRequest, game_id: str, error: Exception) -> HttpResponse:
    """The game as it stands, with the reason in its status line."""
    game = game_or_404(game_id)
    reason, status = refusal_text(error), STATUS_FOR[type(error)]
    if from_htmx(request):
        return frame_response(parts.shared_parts(game, refusal=reason), status)
    return stage_page(request, game, reason, status)


def _read_move(fields: QueryDict) -> tuple[int, Move]:
    """The version that the page showed, and the move. The rules judge what the move carries."""
    version = _number(fields, "version")
    if version is None:
        raise NotTried("A move needs the version of the game that it was made on.")
    try:
        action = Action(fields.get("action", ""))
    except ValueError:
        raise NotTried(f"A move's action is one of: {', '.join(Action)}.") from None
    return version, Move(
        action,
        letter=fields.get("letter", ""),
        letters="".join(fields.getlist("letters")),
        answer=fields.get("answer", ""),
        category=fields.get("category", ""),
        hint=fields.get("hint", ""),
        name=fields.get("name", ""),
        seat=_number(fields, "seat"),
        amount=_number(fields, "amount"),
        hits=_number(fields, "hits"),
        wheel=_number(fields, "wheel"),
        corrections=(_correction(fields),) if action is Action.CORRECT else (),
        bonus=fields.get("bonus") != "off",
    )


def _correction(fields: QueryDict) -> Correction:
    names = ("score", "total", "was_score", "was_total")
    amounts = {name: _number(fields, name) for name in names if name in fields}
    # An amount that is no number must be refused, and None would leave it as it is.
    checked = {name: -1 if amount is None else amount for name, amount in amounts.items()}
    return Correction(_number(fields, "seat"), fields.get("name"), **checked)


def _number(fields: QueryDict, name: str) -> int | None:
    text = fields.get(name, "").strip()
    return int(text) if _NUMBER.fullmatch(text) else None
