"""Everyone answers: a spin sets the stake, tiles turn as in a toss-up, and nobody buzzes.

The guests' sealed answers are not in the state. When a puzzle ends, `pay` is told what they won.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.rules import events, toss_up
from games.rules.letters import fills_the_tiles, masked_answer
from games.rules.moves import Action
from games.rules.outcome import Outcome
from games.rules.stars import MOST_STARS
from games.rules.state import Phase, State
from games.rules.wedges import dollars
from puzzles.answers import tidy
from puzzles.board import HIDDEN
from puzzles.marking import Mark

# Whole hundreds, so that any number of stars wins a whole amount.
WHEEL = tuple(map(dollars, (1000, 500, 800, 600, 900, 700) * 2))
# The screens show the wheel before the puzzle, and that is no time to think.
SPIN_SECONDS = 2
THINKING_SECONDS, SECONDS_A_LETTER, SECONDS_WITH_NO_CLUE = 10, 1 / 3, 3
# When it runs by itself.
STANDINGS_SECONDS, SECONDS_BEFORE_A_SPIN = 6, 2
# When time runs out, the clock makes the move that the table would.
DUE_MOVES = {
    Phase.EVERYONE_SPIN: Action.SPIN,
    Phase.EVERYONE: Action.REVEAL,
    Phase.ROUND_OVER: Action.NEXT,
}


def begin(state: State, rng: Random) -> State:
    return toss_up.changed(toss_up.begin(state, rng), value=0).enter(Phase.EVERYONE_SPIN)


def spin(state: State, rng: Random, now: float) -> Outcome:
    landed, wedge = state.spin(rng)
    staked = toss_up.changed(landed, value=wedge.dollars).enter(Phase.EVERYONE)
    wait = _thinking_seconds(state) * toss_up.SLOWNESS[state.rules.pace]
    deadline = toss_up.deadline_for(staked, now + SPIN_SECONDS + wait) if wait else None
    return Outcome(
        staked.with_deadline(deadline), [events.Spun(state.turn, wedge.kind, wedge.dollars)]
    )


def reveal(state: State) -> Outcome:
    return Outcome(toss_up.show_answer(state).state, [events.Revealed(state.turn)])


def pay(state: State, team_scores: Sequence[int], now: float) -> State:
    """For a puzzle that guests played. Any other waits for the table's ticks."""
    paid = toss_up.changed(state, on_phones=True)
    for seat, score in enumerate(team_scores):
        paid = _with_score(paid, seat, score)
    return paid.with_deadline(now + STANDINGS_SECONDS if state.rules.runs_itself else None)


def tick(state: State, seat: int) -> Outcome:
    """A second tick takes the first back."""
    score = 0 if state.players[seat].score else toss_up.of(state).value
    return Outcome(_with_score(state, seat, score), [events.Ticked(seat, score)])


def schedule_spin(outcome: Outcome, now: float) -> Outcome:
    """For each puzzle but the first, which waits for the table while the guests arrive."""
    state = outcome.state
    if state.rules.runs_itself and state.phase is Phase.EVERYONE_SPIN:
        state = state.with_deadline(now + SECONDS_BEFORE_A_SPIN)
    return Outcome(state, outcome.events)


def may_end_early(state: State) -> bool:
    """Whether it would end now, if every guest held an answer that `fits`."""
    runs = state.phase is Phase.EVERYONE and state.round.deadline is not None
    return runs and not state.paused and toss_up.of(state).turned > 0


def fits(state: State, attempt: str) -> bool:
    """A right answer fits even if it leaves out an article, or what is in brackets."""
    if not fills_the_tiles(state, attempt):
        return state.mark(attempt) is Mark.RIGHT
    key_for = state.language.key_for
    typed = filter(None, map(key_for, tidy(attempt, state.language)))
    tiles = (char for char in masked_answer(state) if char == HIDDEN or key_for(char))
    pairs = zip(tiles, typed, strict=False)
    return all(tile == HIDDEN or key_for(tile) == key for tile, key in pairs)


def winnings(stake: int, stars: int) -> int:
    return stake * stars // MOST_STARS


def team_score(winnings_of_members: Sequence[int]) -> int:
    """The mean, to the nearest whole amount."""
    members = len(winnings_of_members)
    return (sum(winnings_of_members) + members // 2) // members if members else 0


def _thinking_seconds(state: State) -> float:
    if not state.round.puzzle.has_a_clue:
        return SECONDS_WITH_NO_CLUE
    return THINKING_SECONDS + SECONDS_A_LETTER * len(toss_up.of(state).order)


def _with_score(state: State, seat: int, score: int) -> State:
    player = state.players[seat]
    total = max(player.total + score - player.score, 0)  # The host may have lowered it since.
    return state.with_player(replace(player, score=score, total=total), seat)
