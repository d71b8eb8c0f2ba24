"""What a person, or a computer, asks of a game."""

from dataclasses import dataclass
from enum import StrEnum


class Action(StrEnum):
    SPIN = "spin"
    CALL = "call"
    BUY = "buy"
    SOLVE = "solve"
    PICK = "pick"
    KEEP = "keep"
    FLIP = "flip"
    RIDE = "ride"
    WILD = "wild"
    PASS = "pass"
    NEXT = "next"
    BUZZ = "buzz"
    HELP = "help"
    REVEAL = "reveal"
    TICK = "tick"

    SKIP = "skip"
    FINISH = "finish"
    UNDO = "undo"
    QUIT = "quit"
    PAUSE = "pause"
    RESUME = "resume"

    RIGHT = "right"
    WRONG = "wrong"
    CHOOSE = "choose"
    GIVE_TURN = "give_turn"
    SET_SCORE = "set_score"
    SET_TOTAL = "set_total"
    RENAME = "rename"
    SET_WHEEL = "set_wheel"
    CORRECT = "correct"


BREAK_ACTIONS = (Action.PAUSE, Action.RESUME)
TABLE_ACTIONS = (Action.SKIP, Action.FINISH, Action.UNDO, Action.QUIT, *BREAK_ACTIONS)
RULINGS = (Action.RIGHT, Action.WRONG)
CORRECTIONS = (Action.SET_SCORE, Action.SET_TOTAL, Action.RENAME, Action.CORRECT)
HOST_ACTIONS = (*RULINGS, *CORRECTIONS, Action.CHOOSE, Action.GIVE_TURN, Action.SET_WHEEL)
PLAYER_ACTIONS = tuple(action for action in Action if action not in TABLE_ACTIONS + HOST_ACTIONS)


@dataclass(frozen=True, slots=True)
class Correction:
    """What to change of one player. Whatever is None stays."""

    seat: int | None
    name: str | None = None
    score: int | None = None
    total: int | None = None
    # What the form showed, so that money earned while it was open is not overwritten.
    was_score: int | None = None
    was_total: int | None = None


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    letter: str = ""  # call, buy
    letters: str = ""  # pick
    answer: str = ""  # solve, choose
    category: str = ""  # choose
    hint: str = ""  # choose
    name: str = ""  # rename
    seat: int | None = None  # buzz, tick, give_turn, set_score, set_total, rename
    amount: int | None = None  # set_score, set_total
    hits: int | None = None  # call and buy, on the spinner
    wheel: int | None = None  # set_wheel
    corrections: tuple[Correction, ...] = ()  # correct
    bonus: bool = True  # finish, on the spinner
    quoted: bool = True  # solve, skip: whether screens may show the wrong or the skipped answer
