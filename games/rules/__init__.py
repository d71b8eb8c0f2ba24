"""The rules of the game: frozen values in and out, with the time and the luck passed in."""

from games.rules.engine import apply
from games.rules.moves import Action, Correction, Move
from games.rules.outcome import Outcome
from games.rules.public_view import View, view
from games.rules.refusals import Refused
from games.rules.rulebook import CLASSIC, PRIME_TIME, QUICKFIRE, SHOW, Rulebook
from games.rules.running_order import new_game
from games.rules.state import Phase, Player, Puzzle, State

__all__ = [
    "CLASSIC",
    "PRIME_TIME",
    "QUICKFIRE",
    "SHOW",
    "Action",
    "Correction",
    "Move",
    "Outcome",
    "Phase",
    "Player",
    "Puzzle",
    "Refused",
    "Rulebook",
    "State",
    "View",
    "apply",
    "new_game",
    "view",
]
