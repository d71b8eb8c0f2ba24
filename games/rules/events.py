"""What happened in a move. Everyone may hear these, so none holds a secret."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    seat: int


@dataclass(frozen=True)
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
    attempt: str


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class ExpressBoarded(Event):
    pass


@dataclass(frozen=True)
class ExpressDeclined(Event):
    pass


@dataclass(frozen=True)
class WildPlayed(Event):
    pass


@dataclass(frozen=True)
class TossUpStarted(Event):
    pass


@dataclass(frozen=True)
class TileTurned(Event):
    pass


@dataclass(frozen=True)
class Buzzed(Event):
    pass


@dataclass(frozen=True)
class LockedOut(Event):
    pass


@dataclass(frozen=True)
class AnswerShown(Event):
    pass


@dataclass(frozen=True)
class Swept(Event):
    dollars: int


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class BonusSolved(Event):
    pass


@dataclass(frozen=True)
class GaveUp(Event):
    pass


@dataclass(frozen=True)
class TimeRanOut(Event):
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
    answer: str
    shortened: bool = False  # the list ran out, so the game lost a round


@dataclass(frozen=True)
class FinishCalled(Event):
    pass


@dataclass(frozen=True)
class Undone(Event):
    pass


@dataclass(frozen=True)
class GameQuit(Event):
    pass


@dataclass(frozen=True)
class TurnGiven(Event):
    pass


@dataclass(frozen=True)
class MoneyCorrected(Event):
    pass


@dataclass(frozen=True)
class Renamed(Event):
    pass


@dataclass(frozen=True)
class WheelChanged(Event):
    design: int


# Saved games name their events, so a class that is renamed needs a migration.
EVENTS = {event.__name__: event for event in Event.__subclasses__()}
