"""Which puzzles a game gets."""

from games.models import Game, Round
from games.rules import Puzzle, Rulebook, bonus
from games.storage import SavedGame
from puzzles import models, random_draw
from puzzles.languages import LANGUAGES

GAMES_REMEMBERED = 60
PUZZLES_REMEMBERED = 300
# Drawn beyond a game's needs, in case the given letters would finish every other one.
BONUS_SPARES = 20


class TooFewPuzzles(Exception):
    def __init__(self, has: int, needs: int) -> None:
        super().__init__(f"This game needs {needs} puzzles, and the bank has {has}.")
        self.has, self.needs = has, needs


def deal(bank: models.Bank, rules: Rulebook, browser: str) -> tuple[list[Puzzle], Puzzle]:
    """A puzzle for each round, and the bonus puzzle."""
    needs = rules.puzzles_needed
    drawn = _draw(bank.pk, needs + BONUS_SPARES, browser, never=[])
    if len(drawn) < needs:
        raise TooFewPuzzles(len(drawn), needs)
    bonus_puzzle = bonus.set_aside(drawn, rules, LANGUAGES[bank.language])
    drawn.remove(bonus_puzzle)
    return drawn[: rules.rounds], bonus_puzzle


def one_more(game: SavedGame) -> Puzzle:
    """For a skip or a tie-break: a new puzzle, or else the one played longest ago."""
    if fresh := unplayed(game, 1):
        return fresh[0]
    last_played = {puzzle: position for position, puzzle in enumerate(_played(game))}
    return min(last_played, key=last_played.__getitem__)


def unplayed(game: SavedGame, count: int) -> list[Puzzle]:
    """Up to `count` puzzles of the game's bank that it has neither had nor been dealt."""
    # An admin may have deleted the bank, or changed its language, since the game began.
    if not models.Bank.objects.filter(pk=game.bank_id or 0, language=game.state.language.code):
        return []
    had = [*_played(game), *game.state.deck, game.state.bonus_puzzle]
    return _draw(game.bank_id or 0, count, game.table, never=[puzzle.answer for puzzle in had])


def _draw(bank_id: int, count: int, browser: str, never: list[str]) -> list[Puzzle]:
    drawn = random_draw.draw(bank_id, count, never=never, lately=_played_lately(browser))
    return [Puzzle(puzzle.category, puzzle.answer, puzzle.hint) for puzzle in drawn]


def _played(game: SavedGame) -> list[Puzzle]:
    rounds = Round.objects.filter(game_id=game.id)
    return [Puzzle(*row) for row in rounds.values_list("category", "answer", "hint")]


def _played_lately(browser: str) -> list[str]:
    games = Game.objects.filter(table=browser).order_by("-created_at")[:GAMES_REMEMBERED]
    rounds = Round.objects.filter(game__in=games).exclude(answer="").order_by("-pk")
    return list(rounds.values_list("answer", flat=True)[:PUZZLES_REMEMBERED])
