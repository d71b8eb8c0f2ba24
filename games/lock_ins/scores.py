"""Everyone answers: when the guests end a puzzle, and what they and their teams win by it."""

from contextlib import suppress

from django.db.models import Count, F, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce

from games import service
from games.lock_ins import played
from games.lock_ins.attendance import still_there
from games.models import Answer, Guest, GuestScore, PlayedPuzzle
from games.play.storage import SavedGame
from games.rules import Action, Move, Refused, everyone, toss_up
from games.rules.stars import MOST_STARS


def end_if_all_have_answered(game: SavedGame) -> SavedGame:
    """Called for those who look at the game, and not for each lock-in, as it reads them all."""
    if not (game.is_current and everyone.may_end_early(game.state)):
        return game
    held = Answer.objects.filter(
        still_there(game, "person__"), puzzle__in=played.rows_of(game), locked_in=True
    )
    if not 0 < Guest.objects.filter(room=game.room_id).count() <= held.count():
        return game
    if not all(
        everyone.fits(game.state, text) for text in set(held.values_list("text", flat=True))
    ):
        return game
    with suppress(service.OldVersion, Refused):
        return service.make_move(game, game.version, Move(Action.REVEAL))
    return service.load_current(game.id)


def pay_guests(game: SavedGame, puzzle: PlayedPuzzle) -> list[int] | None:
    """For answers that have been judged. Gives the teams' scores, or None if no guest was there."""
    stake = toss_up.of(game.state).value
    # A stake is whole hundreds, so this is `everyone.winnings`.
    if not puzzle.answers.update(won=F("stars") * (stake // MOST_STARS)):
        return None
    add_up(game.id)
    if not game.teams:
        return []
    answers = list(puzzle.answers.values_list("seats", "won"))
    return [
        everyone.team_score([won for seats, won in answers if seats & 1 << seat])
        for seat in range(len(game.state.players))
    ]


def add_up(game_id: str) -> None:
    own = Answer.objects.filter(person=OuterRef("pk"), won__gt=0).values("person")
    GuestScore.objects.filter(game=game_id).update(
        score=Coalesce(Subquery(own.annotate(total=Sum("won")).values("total")), 0),
        right=Coalesce(Subquery(own.annotate(count=Count("pk")).values("count")), 0),
    )
