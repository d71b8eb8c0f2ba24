"""Computer players. They see what a watcher sees, and reason from general word lists."""

from random import Random

from games.opponents.levels import SKILLS
from games.opponents.strategy import Turn, bonus_move
from games.opponents.vocabulary import vocabulary_of
from games.opponents.word_lists import GRAMMARS
from games.rules.moves import Move
from games.rules.public_view import View
from puzzles.languages import LANGUAGES

__all__ = ["decide", "supports_language", "warm_up"]


def supports_language(language_code: str) -> bool:
    """Whether computers can play in this language. Loads nothing."""
    return language_code in GRAMMARS


def warm_up(language_code: str) -> None:
    """Load the language's word list now, so that the first move need not wait for it."""
    if supports_language(language_code):
        vocabulary_of(LANGUAGES[language_code])


def decide(view: View, rng: Random) -> Move:
    """The move of the computer whose turn it is."""
    if view.player.computer is None or not view.computer_to_move:
        raise ValueError("It is not a computer's move.")
    skill = SKILLS[view.player.computer]
    return bonus_move(view, skill, rng) if view.in_bonus else Turn(view, skill, rng).move()
