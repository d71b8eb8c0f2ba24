"""A game as it was loaded."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from django.utils import timezone

from games.models import Guest, PuzzleSet
from games.rules import State, toss_up
from games.rules.events import Event
from games.rules.state import Mode


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A game at one version, with its secrets. Pages get a `Screen` instead."""

    id: str
    version: int
    room_changes: int
    state: State
    events: tuple[Event, ...]
    undoable: int

    bank_id: int | None
    bank_name: str
    pasted: bool

    owner: str
    desk_key: str

    title: str = ""
    lesson: str = ""
    dealt_whole: bool = False
    # Of the set that it is an attempt at.
    puzzle_set_id: str | None = None
    set_kind: str | None = None
    last_day: date | None = None
    interface: str = "en"  # the language of its pages
    look: str = ""
    round_version: int = 1  # the version at which its round was put up
    moved_at: float = field(default=0.0, compare=False)  # in seconds since the epoch

    now: float = field(default=0.0, compare=False)  # see `at`
    room_id: str | None = None
    room_game_id: str | None = None  # the room's current game
    rearranged: int = 0  # the room's changes, other than arrivals and lock-ins
    teams: bool = False
    # By browser, those that `roles.guest_of` has looked up.
    known_guests: dict[str, Guest | None] = field(default_factory=dict, compare=False, repr=False)

    def at(self, now: float) -> Self:
        """With the tiles of a toss-up that have turned by now. They leave the version alone."""
        return replace(self, state=toss_up.at(self.state, now), now=now)

    @property
    def is_current(self) -> bool:
        return self.room_game_id == self.id

    @property
    def next_game_id(self) -> str | None:
        """The game that its room has gone on to."""
        return None if self.is_current else self.room_game_id

    @property
    def is_closed(self) -> bool:
        """Only an assignment closes. A daily puzzle that was begun may be finished any day."""
        is_past = self.last_day is not None and self.last_day < timezone.localdate()
        return is_past and self.set_kind == PuzzleSet.Kind.ASSIGNMENT

    @property
    def is_private(self) -> bool:
        """Whether its players could know the answers, which keeps it off the leaderboard."""
        return self.pasted or self.state.mode is not Mode.HOT_SEAT

    @property
    def may_be_listed(self) -> bool:
        rules = self.state.rules
        return not (self.is_private or rules.listed or rules.everyone_answers or rules.for_children)

    @property
    def can_undo(self) -> bool:
        return self.undoable > 0 and (self.is_private or not self.state.over)

    @property
    def is_final(self) -> bool:
        """Whether nothing can change it any more. A listed winner may still give a name."""
        if self.is_current and self.state.mode is not Mode.SPINNER:
            return False  # Its screens wait to hear of the next game.
        state = self.state
        unnamed = any(state.players[seat].unnamed for seat in state.winners)
        return state.over and not self.can_undo and not (unnamed and self.may_be_listed)
