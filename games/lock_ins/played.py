"""The puzzle that is up, and the row that remembers what the guests have seen of it."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.models import PlayedPuzzle, Round
from games.play.storage import SavedGame
from games.rules import Phase, everyone
from games.rules.letters import masked_answer
from games.rules.stars import Tiles, tiles_of
from games.rules.state import Mode
from games.stage.wording import money


class PuzzleUp(NamedTuple):
    position: int
    answer: str
    ended: bool  # its answer is on the board


def puzzle_up(game: SavedGame) -> PuzzleUp | None:
    state, current = game.state, game.state.round
    if state.mode is Mode.SPINNER or state.phase is Phase.CHOOSING or not current.puzzle.answer:
        return None
    if state.awaits_its_stake:
        return None
    ended = current.answer_is_out or state.phase is Phase.WON
    return PuzzleUp(current.position, current.puzzle.answer, ended)


def rows_of(game: SavedGame) -> QuerySet[PlayedPuzzle]:
    """None or one. A puzzle has no row until something is to be kept of it."""
    current = game.state.round
    return PlayedPuzzle.objects.filter(
        game=game.id, position=current.position, answer=current.puzzle.answer
    )


def row_for(game: SavedGame) -> PlayedPuzzle:
    """Made now if there is none, and closed if the game has shown this answer before."""
    position, answer = game.state.round.position, game.state.round.puzzle.answer
    row, _ = PlayedPuzzle.objects.get_or_create(game_id=game.id, position=position, answer=answer)
    if not row.shown and (
        Round.objects.filter(game=game.id, answer=answer, position__lt=position).exists()
        or PlayedPuzzle.objects.filter(game=game.id, answer=answer, shown=True).exists()
    ):
        row.shown = row.given_away = True
        row.save(update_fields=("shown", "given_away"))
    return row


def tiles_showing(game: SavedGame) -> int:
    tiles = tiles_of(masked_answer(game.state))
    return tiles.total - tiles.hidden


def worth(game: SavedGame, showing: int) -> int:
    """The stars for a right answer to the puzzle that is up, with so many tiles showing."""
    total = tiles_of(game.state.round.puzzle.answer).total
    return Tiles(total - showing, total).stars


def winnings(game: SavedGame, stars: int) -> str:
    """What so many stars win in Everyone answers, in words. Empty in any other game."""
    state = game.state
    if not (state.rules.everyone_answers and (toss_up := state.round.toss_up)):
        return ""
    return money(everyone.winnings(toss_up.value, stars), state.rules.currency)
