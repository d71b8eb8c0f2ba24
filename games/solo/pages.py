"""What a Solo game's own address shows: its stage, its ending, or why there is neither."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.models import PuzzleSet, Round
from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.rooms.join_links import site_for_links
from games.rules import Puzzle
from games.rules.public_view import Clue
from games.rules.solo import SPIN, WRONG
from games.rules.state import Solo
from games.solo import attempts, challenges, daily
from games.stage import screen_of
from games.stage.board import board, clue
from games.stage.frame import frame
from games.stage.responses import never_stored, notice
from games.visitors import browsers

Kind = PuzzleSet.Kind
SIGNS = str.maketrans({SPIN: "🎡", WRONG: "❌"})


class FirstGo(NamedTuple):
    puzzle: Puzzle
    used: str
    stars: int

    @property
    def to_paste(self) -> str:
        """It tells nothing of the puzzle, not even its length."""
        return f"{self.used.translate(SIGNS)}{'✅' if self.stars else '⬛'} {self.stars} ★"


def set_of(game: SavedGame) -> PuzzleSet | None:
    return PuzzleSet.objects.filter(pk=game.puzzle_set_id or "").first()


def game_page(request: HttpRequest, game: SavedGame, refusal: str, status: int) -> HttpResponse:
    played = set_of(game)
    if not may(browsers.visitor_of(request), Permission.RUN, game):
        # A player who sends a friend this address must not be sending the answers.
        message = _("It opens only in the browser that started it.")
        response = notice(request, _("This is someone else's game"), message, 403)
    elif game.state.over:
        response = ending(request, game, played, status=status)
    elif played and game.is_closed:
        response = closed(request, played, 410 if status == 200 else status)
    else:
        screen = screen_of(game)
        context = {
            "screen": screen,
            "parts": frame(screen, refusal),
            "role": "table",
            "typed": request.POST.get("answer", ""),
            **_about(game, played),
        }
        response = render(request, "solo/page.html", context, status=status)
    return never_stored(response)


def ending(
    request: HttpRequest,
    game: SavedGame,
    played: PuzzleSet | None,
    problem: str = "",
    status: int = 200,
) -> HttpResponse:
    state, language, goes = game.state, game.state.language.code, _first_goes(game)
    context: dict[str, Any] = {
        "game_id": game.id,
        "title": game.title,
        "player": state.player,
        "language": language,
        "goes": goes,
        "solved": sum(bool(go.stars) for go in goes),
        "may_challenge": challenges.may_be_made_from(game, played),
        "problem": problem,
        "in_games_language": bool(problem),
        "site": (site := site_for_links(request)),
        **_about(game, played),
    }
    if not played:
        context["again"] = reverse("again", args=[game.id])
    elif played.kind == Kind.CHALLENGE:
        context["standings"] = challenges.standings(played, game.owner)
    elif played.kind == Kind.DAILY and goes:
        figures, puzzle = daily_figures(game.owner, played), goes[0].puzzle
        picture = screen_of(game).view.picture
        heading = f"{played.title or 'Wheel of !Fortune'} · {played.last_day}"
        context |= figures | {
            "board": board(puzzle.answer, language),
            "clue": clue(Clue(puzzle.category, puzzle.hint, picture), language),
            "to_paste": "\n".join([heading, goes[0].to_paste, site.url + context["link"]]),
        }
    return render(request, "solo/ending.html", context, status=status)


def daily_figures(browser: str, day: PuzzleSet) -> dict[str, Any]:
    shares = daily.shares(day)
    players = sum(share.players for share in shares)
    return {"streak": daily.streak(browser, day), "shares": shares, "players": players}


def closed(request: HttpRequest, assignment: PuzzleSet, status: int = 410) -> HttpResponse:
    message = _("Its last day was %(day)s. What was answered by then has been kept.")
    day = assignment.last_day and date_format(assignment.last_day)
    return notice(request, _("This assignment has closed"), message % {"day": day}, status)


def _first_goes(game: SavedGame) -> list[FirstGo]:
    """Those that have ended. The puzzle at which a game was quit stays a secret."""
    rounds = Round.objects.filter(game=game.id, number__lte=game.state.rules.rounds)
    goes = []
    for stored, solver, *puzzle in rounds.values_list("solo", "solver", *Puzzle._fields):
        solo = Solo(*stored)
        if solo.missed or solver is not None:
            goes.append(FirstGo(Puzzle(*puzzle), solo.used, 0 if solo.missed else solo.stars))
    return goes


def _about(game: SavedGame, played: PuzzleSet | None) -> dict[str, Any]:
    if not played:
        return {}
    if played.kind == Kind.DAILY:
        key = played.puzzle_list and played.puzzle_list.daily_key
        return {"puzzles": played, "link": reverse("daily", args=[key] if key else [])}
    tries = attempts.attempts_of(game.owner, played.key, game.state.player.name)
    number = next((n for n, each in enumerate(tries, 1) if each.game_id == game.id), 1)
    return {"puzzles": played, "link": reverse("practice", args=[played.key]), "try": number}
