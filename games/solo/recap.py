"""How a finished game went, puzzle by puzzle, and the result that a player pastes into a chat."""

from typing import NamedTuple

from games.models import Round
from games.play.storage import SavedGame
from games.rules import Puzzle
from games.rules.solo import SPIN, WRONG
from games.rules.state import Solo

SIGNS = str.maketrans({SPIN: "🎡", WRONG: "❌"})


class FirstGo(NamedTuple):
    puzzle: Puzzle
    used: str
    stars: int

    @property
    def signs(self) -> str:
        """They tell nothing of the puzzle, not even its length."""
        return self.used.translate(SIGNS) + ("✅" if self.stars else "⬛")


def first_goes(game: SavedGame) -> list[FirstGo]:
    """Those that have ended. The puzzle at which a game was quit stays a secret."""
    rounds = Round.objects.filter(game=game.id, number__lte=game.state.rules.rounds)
    goes = []
    for stored, solver, *puzzle in rounds.values_list("solo", "solver", *Puzzle._fields):
        solo = Solo(*stored)
        if solo.missed or solver is not None:
            goes.append(FirstGo(Puzzle(*puzzle), solo.used, 0 if solo.missed else solo.stars))
    return goes


def to_paste(heading: str, goes: list[FirstGo], link: str) -> str:
    return "\n".join([heading, *(f"{go.signs} {go.stars} ★" for go in goes), link])
