"""Computer players. They see what a watcher sees, and reason from general word lists."""

from random import Random

from games.opponents.levels import SKILLS
from games.opponents.strategy import Computer, would_buzz
from games.opponents.vocabulary import vocabulary_of
from games.opponents.word_lists import GRAMMARS
from games.rules.moves import Action, Move
from games.rules.public_view import View
from games.rules.state import Level
from puzzles.languages import LANGUAGES

__all__ = ["decide", "reaction_seconds", "supports_language", "warm_up", "would_buzz"]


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
    if view.rules.for_children:  # It guesses letters, and leaves the solving to the children.
        if Action.SPIN in view.actions:
            return Move(Action.SPIN)
        return Move(Action.CALL, letter=rng.choice(view.letters))
    return Computer(view, SKILLS[view.player.computer], rng).move()


def reaction_seconds(level: Level, rng: Random) -> float:
    """From the tile that gives a toss-up away to the computer's buzz."""
    return rng.uniform(*SKILLS[level].reaction)
