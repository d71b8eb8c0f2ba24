"""What happened in a move. Everyone may hear these, so none holds a secret."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    seat: int


class RoundStarted(Event):
    pass


@dataclass(frozen=True)
class Spun(Event):
    kind: str
    dollars: int = 0
    prize: str = ""
    earned: int = 0


@dataclass(frozen=True)
class WentBankrupt(Event):
    lost: int


@dataclass(frozen=True)
class ConsonantCalled(Event):
    letter: str
    hits: int
    earned: int


@dataclass(frozen=True)
class VowelBought(Event):
    letter: str
    hits: int


@dataclass(frozen=True)
class AnsweredWrong(Event):
    attempt: str  # empty if it was spoken, or is not to be quoted


class Passed(Event):
    pass


@dataclass(frozen=True)
class Solved(Event):
    banked: int


@dataclass(frozen=True)
class TokenTaken(Event):
    kind: str
    worth: int
    prize: str


@dataclass(frozen=True)
class MysteryKept(Event):
    earned: int


@dataclass(frozen=True)
class MysteryFlipped(Event):
    earned: int


class ExpressBoarded(Event):
    pass


class ExpressDeclined(Event):
    pass


class WildPlayed(Event):
    pass


@dataclass(frozen=True)
class LetterTried(Event):
    """In Little ones, where a miss turns a tile too."""

    letter: str
    hits: int
    earned: int


class Helped(Event):
    pass


class NotYet(Event):
    pass


class WordFinished(Event):
    """Its last tile turned, and nobody solved it."""


class TossUpStarted(Event):
    pass


class TileTurned(Event):
    pass


class Buzzed(Event):
    pass


class LockedOut(Event):
    pass


class AnswerShown(Event):
    pass


class Revealed(Event):
    pass


@dataclass(frozen=True)
class Ticked(Event):
    earned: int  # 0 if the tick was taken back


@dataclass(frozen=True)
class Swept(Event):
    dollars: int


class SpinsAgain(Event):
    pass


@dataclass(frozen=True)
class ConsonantsPriced(Event):
    dollars: int


@dataclass(frozen=True)
class LettersGiven(Event):
    letters: str


@dataclass(frozen=True)
class LettersPicked(Event):
    letters: str


@dataclass(frozen=True)
class PicksTurned(Event):
    letters: str
    hits: int


class BonusSolved(Event):
    pass


class GaveUp(Event):
    pass


class TimeRanOut(Event):
    pass


class TurnTimedOut(Event):
    pass


class Paused(Event):
    pass


class Resumed(Event):
    pass


@dataclass(frozen=True)
class AwardShown(Event):
    dollars: int
    prize: str
    won: bool


@dataclass(frozen=True)
class GameWon(Event):
    total: int


@dataclass(frozen=True)
class Skipped(Event):
    answer: str  # empty if it is not to be quoted
    shortened: bool = False  # the list ran out, so the game lost a round


class FinishCalled(Event):
    pass


class Undone(Event):
    pass


class GameQuit(Event):
    pass


class TurnGiven(Event):
    pass


class MoneyCorrected(Event):
    pass


class Renamed(Event):
    pass


@dataclass(frozen=True)
class WheelChanged(Event):
    design: int


# Saved games name their events, so a class that is renamed needs a migration.
EVENTS = {event.__name__: event for event in Event.__subclasses__()}
