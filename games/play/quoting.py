"""Which wrong answers, and which skipped ones, the screens may show."""

from games.play.storage import SavedGame
from games.rules import Action, Move
from games.rules.letters import fills_the_tiles
from games.visitors.blocked_words import holds_blocked_word
from puzzles.models import Bank


def may_quote(game: SavedGame, move: Move, by_guest: bool) -> bool:
    if move.action is Action.SKIP:
        return not bank_is_closed(game)
    if move.action is Action.SOLVE and by_guest:
        return fills_the_tiles(game.state, move.answer) and not holds_blocked_word(move.answer)
    return True


def bank_is_closed(game: SavedGame) -> bool:
    """To hosts. It is asked each time, as an admin may close a bank during a game."""
    return Bank.objects.filter(pk=game.bank_id or 0, open_to_hosts=False).exists()
