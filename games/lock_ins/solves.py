"""A solve, right or wrong, typed or ruled on, is the answer of the guest who gave it."""

from django.db.models import QuerySet
from django.utils import timezone

from games import models
from games.lock_ins import attendance, played
from games.models import Guest
from games.play.storage import SavedGame
from games.rooms.team_turns import mover_of
from games.rules import Action, Move, arguments
from games.rules.events import AnsweredWrong, BonusSolved, NotYet, Solved
from puzzles.marking import Mark


def record(before: SavedGame, after: SavedGame, move: Move, guest_id: int | None) -> None:
    """Calling the last hidden letter solves the puzzle too, and is kept as a ruling is."""
    happened = {type(event) for event in after.events}
    is_right = bool(happened & {Solved, BonusSolved})
    was_answered = is_right or bool(happened & {AnsweredWrong, NotYet})
    if not (was_answered and (browser := _speaker(before, move, guest_id))):
        return
    puzzle = played.row_for(before)
    if puzzle.shown:
        # Anyone could give it now. Only a ruling that was undone can be made again.
        ruled = puzzle.answers.filter(person__browser=browser, ruled_right_on__isnull=False)
        if is_right:
            ruled.update(ruled_right_on=before.version)
        return
    attendance.take(puzzle)
    answer = puzzle.answers.get(person__browser=browser)
    if answer.text and before.state.mark(answer.text) is Mark.RIGHT:
        return  # It was locked in earlier, so it is worth no less.
    if move.action is Action.SOLVE:
        answer.text = arguments.attempt(move, before.state.language)
    elif is_right:
        answer.ruled_right_on = before.version
    elif not standing_moves(before.id).filter(version=answer.ruled_wrong_on or 0).exists():
        answer.ruled_wrong_on = before.version
    # After a wrong solve the phone still shows the lock-in's stars, and so gives away no verdict.
    if is_right:
        answer.showing = max(played.tiles_showing(before), puzzle.most_showing)
        answer.made_at = timezone.now()
    answer.save()


def standing_moves(game_id: str) -> QuerySet[models.Move]:
    return models.Move.objects.filter(game=game_id, before__isnull=False)


def _speaker(game: SavedGame, move: Move, guest_id: int | None) -> str | None:
    """The browser of the guest whose answer it is.

    What is typed at the table is a guest's only after a buzz: a teacher may just be moving on.
    That, and the host's ruling, go to the seat's only guest or to the member whom the stage names.
    """
    seated = Guest.objects.filter(room__game=game.id, seat=game.state.turn)
    if guest_id:
        return seated.filter(pk=guest_id).values_list("browser", flat=True).first()
    if move.action not in (Action.RIGHT, Action.WRONG) and not game.state.round.toss_up:
        return None
    members = dict(seated.values_list("pk", "browser"))
    if len(members) == 1:
        return next(iter(members.values()))
    mover = mover_of(game)
    return members.get(mover.guest_id) if mover and mover.keeps_the_turn() else None
