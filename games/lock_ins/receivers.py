"""Keep the guests' answers in step with the game and the room, inside their transactions."""

from django.db.models import F
from django.dispatch import receiver

from games.lock_ins import attendance, judging, played, scores, solves
from games.models import Game, PlayedPuzzle
from games.play.signals import move_saved, puzzle_ended
from games.play.storage import SavedGame
from games.rooms.services import guests_changed
from games.rules import Move
from games.rules.events import Skipped, Undone


@receiver(guests_changed)
def after_guests_changed(
    game_id: str, browser: str = "", old_browser: str = "", **_: object
) -> None:
    if old_browser:
        attendance.change_browser(game_id, old_browser, browser)
    attendance.enrol(game_id, browser)


@receiver(move_saved)
def after_move(
    before: SavedGame, after: SavedGame, move: Move, guest_id: int | None, **_: object
) -> None:
    was, now = played.puzzle_up(before), played.puzzle_up(after)
    happened = {type(event) for event in after.events}
    if Skipped in happened:
        _give_away(before)
    elif Undone in happened:
        _take_back(before, after)
    elif after.room_id and was and not was.ended and not after.state.rules.everyone_answers:
        solves.record(before, after, move, guest_id)
        if now == was._replace(ended=True):
            _end(after)
    if not after.room_id:
        return
    if now and not (was and was[:2] == now[:2]):
        _put_up(after)
    if after.state.over and not before.state.over:
        attendance.fix_scores(after)


@receiver(puzzle_ended)
def before_the_answer_shows(game: SavedGame, **_: object) -> list[int] | None:
    Game.objects.filter(pk=game.id).update(version=F("version"))  # Lock-ins wait for this lock.
    return scores.pay_guests(game, _end(game))


def _put_up(game: SavedGame) -> None:
    puzzle = played.row_for(game)
    puzzle.up_since = game.version
    puzzle.save()
    if not (puzzle.shown or game.state.over or game.state.round.answer_is_out):
        attendance.take(puzzle)


def _end(game: SavedGame) -> PlayedPuzzle:
    puzzle = played.row_for(game)
    if not puzzle.shown:
        attendance.take(puzzle)
        puzzle.shown = True
        puzzle.save()
    judging.judge(game, puzzle)
    return puzzle


def _give_away(game: SavedGame) -> None:
    puzzle = played.row_for(game)
    puzzle.shown = puzzle.given_away = True
    puzzle.save()


def _take_back(before: SavedGame, after: SavedGame) -> None:
    """Undo hides tiles and answers again, but the guests have seen them."""
    was, now = played.puzzle_up(before), played.puzzle_up(after)
    if was and (was.ended or before.room_id):
        puzzle = played.row_for(before)
        puzzle.shown |= was.ended
        puzzle.most_showing = max(puzzle.most_showing, played.tiles_showing(before))
        puzzle.save()
    if was != now and after.room_id:
        judging.withdraw_grades(after.id, after.state.round.position + bool(now and now.ended))
