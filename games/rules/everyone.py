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
from games.rules.wedges import Wheel, dollars, random_pointer, wedge_at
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


# Nobody has a turn, so these are never open.
pass_turn, answer_right, answer_wrong = (
    toss_up.pass_turn,
    toss_up.answer_right,
    toss_up.answer_wrong,
)


def wheel_for(state: State, number: int, rng: Random) -> Wheel:
    return WHEEL


def begin(state: State, rng: Random) -> Outcome:
    shuffled = toss_up.begin(state, rng).state
    return Outcome(toss_up.changed(shuffled, value=0).enter(Phase.EVERYONE_SPIN), [])


def spin(state: State, rng: Random, now: float) -> Outcome:
    pointer = random_pointer(state.round.wheel, rng)
    wedge = wedge_at(state.round.wheel, pointer)
    staked = toss_up.changed(state, value=wedge.dollars).enter(Phase.EVERYONE)
    wait = _thinking_seconds(state) * toss_up.SLOWNESS[state.rules.pace]
    deadline = toss_up.deadline_for(staked, now + SPIN_SECONDS + wait) if wait else None
    landed = staked.with_round(replace(staked.round, pointer=pointer, deadline=deadline))
    return Outcome(landed, [events.Spun(state.turn, wedge.kind, wedge.dollars)])


def turn_tile(state: State) -> Outcome:
    turned = toss_up.changed(state, turned=toss_up.of(state).turned + 1)
    return Outcome(turned, [events.TileTurned(state.turn)])


def reveal(state: State) -> Outcome:
    shown = toss_up.changed(state, shown=True).enter(Phase.ROUND_OVER)
    return Outcome(with_deadline(shown, None), [events.Revealed(state.turn)])


def pay(state: State, team_scores: Sequence[int], now: float) -> State:
    """For a puzzle that guests played. Any other waits for the table's ticks."""
    paid = toss_up.changed(state, on_phones=True)
    for seat, score in enumerate(team_scores):
        paid = _with_score(paid, seat, score)
    return with_deadline(paid, now + STANDINGS_SECONDS if state.rules.runs_itself else None)


def tick(state: State, seat: int) -> Outcome:
    """A second tick takes the first back."""
    score = 0 if state.players[seat].score else toss_up.of(state).value
    return Outcome(_with_score(state, seat, score), [events.Ticked(seat, score)])


def go_on_by_itself(put_up: Outcome, now: float) -> Outcome:
    """For each puzzle but the first, which waits for the table while the guests arrive."""
    state = put_up.state
    if not (state.rules.runs_itself and state.phase is Phase.EVERYONE_SPIN):
        return put_up
    return put_up._replace(state=with_deadline(state, now + SECONDS_BEFORE_A_SPIN))


def with_deadline(state: State, deadline: float | None) -> State:
    return state.with_round(replace(state.round, deadline=deadline))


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
