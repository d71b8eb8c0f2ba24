import math
import time
from collections.abc import Container
from dataclasses import dataclass, replace

from games import leaderboard, rules
from games.play.seat_labels import player_label
from games.play.storage import SavedGame
from games.rules import Action, Phase, State, View
from games.rules.clock import next_change
from games.rules.events import Event
from games.rules.moves import PLAYER_ACTIONS, TABLE_ACTIONS
from games.rules.state import Mode


@dataclass(frozen=True, slots=True)
class Screen:
    """A game at one version, as anyone may see it."""

    id: str
    version: int
    view: View
    events: tuple[Event, ...]  # of the last move
    undoable: bool
    on_phones: tuple[bool, ...]  # by seat
    placing: leaderboard.Placing | None
    final: bool = False  # nothing can change the game any more
    may_be_listed: bool = True
    title: str = ""
    has_toss_ups: bool = False
    look: str = ""
    has_a_clock_running: bool = False

    @property
    def player_actions(self) -> tuple[Action, ...]:
        if self.view.computer_to_move and not self.view.paused:
            return (Action.NEXT,)
        return tuple(action for action in self.view.actions if action in PLAYER_ACTIONS)

    @property
    def table_actions(self) -> tuple[Action, ...]:
        return tuple(
            action
            for action in TABLE_ACTIONS
            if (self.undoable if action is Action.UNDO else action in self.view.actions)
        )

    @property
    def is_played_elsewhere(self) -> bool:
        """Whether a host or phones do all the pressing, so that the table needs no buttons."""
        seats = zip(self.view.players, self.on_phones, strict=True)
        on_phones = [on_phone for player, on_phone in seats if not player.computer]
        phones_move = any(on_phones) and all(on_phones) and not self.view.rules.everyone_answers
        return self.view.mode is Mode.HOSTED or phones_move

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether a clock, a computer or a phone could move while the table reads the help."""
        return self.has_a_clock_running or self.view.computer_to_move or any(self.on_phones)

    @property
    def seconds_left(self) -> int:
        return max(0, math.ceil((self.view.deadline or 0) - time.time()))

    @property
    def letters(self) -> str:
        return "" if self.view.computer_to_move else self.view.letters


def without_hidden_name(game: SavedGame) -> State:
    """Once the game is over, a player whose name the admin has hidden goes by the seat's number."""
    state = game.state
    names = {game.id: [player.name for player in state.players]} if state.over else {}
    for _game_id, seat in leaderboard.hidden_seats(names):
        state = state.with_player(replace(state.players[seat], name=player_label(seat)), seat)
    return state


def screen_of(game: SavedGame, seated: Container[int | None] = ()) -> Screen:
    """`seated` has the seats that are played on a phone."""
    view = rules.view(without_hidden_name(game))
    # A puzzle with no category has its list's name, which the stage shows as its title already.
    if game.title and view.category == game.title:
        view = replace(view, category="")
    return Screen(
        id=game.id,
        version=game.version,
        view=view,
        events=game.events,
        undoable=game.can_undo,
        final=game.is_final,
        may_be_listed=game.may_be_listed,
        title=game.title,
        has_toss_ups=game.state.has_toss_ups,
        look=game.look,
        has_a_clock_running=next_change(game.state) is not None,
        on_phones=tuple(seat in seated for seat in range(len(view.players))),
        placing=leaderboard.placing(game.id) if game.state.phase is Phase.WON else None,
    )
