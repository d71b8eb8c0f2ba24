"""Write a first go's answer row when it ends, inside the move's transaction."""

from django.dispatch import receiver
from django.utils import timezone

from games.models import Answer, Grade, GuestScore, PlayedPuzzle, PuzzleSet
from games.play.signals import move_saved
from games.play.storage import SavedGame
from games.rules import State
from games.rules.solo import is_first_go
from games.rules.state import Solo
from games.solo import daily
from puzzles.marking import Mark


@receiver(move_saved)
def after_move(before: SavedGame, after: SavedGame, **_: object) -> None:
    state, current = after.state, after.state.round
    if not current.solo or before.state.round.answer_is_out:
        return
    if (current.answer_is_out or state.over) and is_first_go(state.rules, current.number):
        _record(after, current.solo)
        if after.set_kind == PuzzleSet.Kind.DAILY:
            daily.count_player(after.puzzle_set_id or "", state.player.score)


def _record(game: SavedGame, solo: Solo) -> None:
    state, current, player = game.state, game.state.round, game.state.player
    # A quick game has no person until now.
    own = {"game_id": game.id, "browser": game.owner}
    person = GuestScore(**own, name="" if player.unnamed else player.name, stars=player.total)
    GuestScore.objects.bulk_create(
        [person], update_conflicts=True, unique_fields=("game", "browser"), update_fields=("stars",)
    )
    puzzle = PlayedPuzzle.objects.create(
        game_id=game.id, position=current.position, answer=current.puzzle.answer, shown=True
    )
    Answer.objects.create(
        puzzle=puzzle,
        person=person,
        text=current.wrong_answers[-1] if current.wrong_answers else "",
        made_at=timezone.now(),
        showing=len(solo.turned),
        grade=_grade(state, solo),
        stars=player.score,
    )


def _grade(state: State, solo: Solo) -> Grade:
    current = state.round
    if current.solver is not None:
        return Grade.HELPED if solo.used else Grade.KNEW
    if not current.wrong_answers:
        return Grade.NONE
    return Grade.ALMOST if state.mark(current.wrong_answers[-1]) is Mark.ALMOST else Grade.WRONG
