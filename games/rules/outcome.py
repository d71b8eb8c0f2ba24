"""What a move gives: the next state, and what happened."""

from dataclasses import replace
from typing import NamedTuple

from games.rules.events import Event, GameWon
from games.rules.state import Phase, State


class Outcome(NamedTuple):
    state: State
    events: list[Event]

    def after(self, *earlier: Event) -> "Outcome":
        return Outcome(self.state, [*earlier, *self.events])


def game_won(state: State) -> Outcome:
    """The turn rests with the winner, or with the first of several."""
    won = state.enter(Phase.WON)
    events: list[Event] = [GameWon(seat, won.players[seat].total) for seat in won.winners]
    return Outcome(replace(won, turn=next(iter(won.winners), won.turn)), events)
