"""Little ones: a turn is one spin and one letter, every turn scores, and points are never lost."""

from dataclasses import replace
from random import Random

from games.rules import events
from games.rules.letters import masked_answer
from games.rules.moves import Action
from games.rules.outcome import Outcome
from games.rules.refusals import Why
from games.rules.state import Children, Deeds, Phase, Stake, State
from games.rules.wedges import Wheel, dollars
from puzzles.board import HIDDEN

WHEEL = tuple(map(dollars, (1, 4, 2, 5, 3) * 2))
TOP_SPIN = max(wedge.dollars for wedge in WHEEL)
FOR_A_MISS, FOR_SOLVING = 1, 5
RULINGS = {Action.RIGHT, Action.WRONG}

_ANSWERS = {Action.SOLVE, *RULINGS}
# What each part of a turn is open to, and what it says to any other action.
PHASES = {
    Phase.TURN: ({Action.SPIN, Action.HELP, Action.PASS, *_ANSWERS}, Why.SPIN_THE_WHEEL()),
    Phase.CALL: ({Action.CALL, Action.HELP, Action.PASS}, Why.PICK_A_LETTER()),
}


def why_closed(state: State, action: Action) -> str | None:
    """During a turn."""
    open_to, otherwise = PHASES[state.phase]
    if action not in open_to:
        return otherwise
    if action in _ANSWERS and not _all_have_played(state):
        return Why.EVERYONE_HAS_A_TURN_FIRST()
    if action is Action.HELP and len(_hidden_places(state)) == 1:
        return Why.ONE_TILE_TO_FIND()
    return None


def wheel_for(state: State, number: int, rng: Random) -> Wheel:
    return WHEEL


def begin(state: State, rng: Random) -> Outcome:
    """The turns go on round the table, as a short word may end before it reaches everyone."""
    seats = range(len(state.players))
    so_far = state.children or Children(deeds=(Deeds(),) * len(seats))
    first = (so_far.played[-1] + 1) % len(seats) if so_far.played else state.turn
    in_order = replace(state.round, contenders=(*seats[first:], *seats[:first]))
    begun = replace(state, round=in_order, children=Children(so_far.deeds))
    return Outcome(begun.turn_to(first), [])


def call_letter(state: State, stake: Stake, letter: str) -> Outcome:
    called = state.with_round(replace(state.round, called=state.round.called + letter))
    hits = len(_hidden_places(state)) - len(_hidden_places(called))
    earned = hits * stake.wedge.dollars if hits else FOR_A_MISS
    shown = (called if hits else _turn_a_tile(called)).earn(earned)
    shown = _credit(shown, Deeds(found=hits, top_spins=stake.wedge.dollars == TOP_SPIN, tries=1))
    tried = events.LetterTried(state.turn, letter, hits, earned)
    if _hidden_places(shown):
        return Outcome(_count_turn(shown).end_turn(), [tried])
    if hits and _all_have_played(state):
        return answer_right(shown).after(tried)
    return Outcome(_end_round(shown), [tried, events.WordFinished(state.turn)])


def give_help(state: State) -> Outcome:
    return Outcome(_turn_a_tile(state), [events.Helped(state.turn)])


def answer_right(state: State) -> Outcome:
    solved = _credit(state.earn(FOR_SOLVING), Deeds(solved=1))
    return Outcome(_end_round(solved), [events.Solved(state.turn, solved.player.score)])


def answer_wrong(state: State, attempt: str, now: float) -> Outcome:
    tried = _credit(state, Deeds(tries=1))
    return Outcome(_count_turn(tried).end_turn(), [events.NotYet(state.turn)])


def pass_turn(state: State, now: float) -> Outcome:
    return Outcome(_count_turn(state).end_turn(), [events.Passed(state.turn)])


def keep_points(state: State) -> State:
    """Before a puzzle is skipped or the game is quit."""
    if state.round.solver is not None:
        return state
    players = (replace(each, score=0, total=each.total + each.score) for each in state.players)
    return replace(state, players=tuple(players))


def _end_round(state: State) -> State:
    players = tuple(replace(each, total=each.total + each.score) for each in state.players)
    solved = replace(state.round, solver=state.turn)
    return replace(_count_turn(state), players=players, round=solved).enter(Phase.ROUND_OVER)


def _turn_a_tile(state: State) -> State:
    """The first hidden one, which helps most to sound the word out."""
    place, answer = _hidden_places(state)[0], state.round.puzzle.answer
    turned = replace(state, children=_children(state)._replace(given=place + 1))
    letter = state.language.key_for(answer[place]) or ""
    if letter in (state.language.key_for(answer[later]) for later in _hidden_places(turned)):
        return turned
    # Its key would find nothing more, so it is closed.
    return turned.with_round(replace(state.round, called=state.round.called + letter))


def _hidden_places(state: State) -> list[int]:
    return [place for place, char in enumerate(masked_answer(state)) if char == HIDDEN]


def _all_have_played(state: State) -> bool:
    return len(_children(state).played) == len(state.players)


def _count_turn(state: State) -> State:
    others = (seat for seat in _children(state).played if seat != state.turn)
    return replace(state, children=_children(state)._replace(played=(*others, state.turn)))


def _credit(state: State, more: Deeds) -> State:
    deeds = list(_children(state).deeds)
    deeds[state.turn] = Deeds(*map(sum, zip(deeds[state.turn], more, strict=True)))
    return replace(state, children=_children(state)._replace(deeds=tuple(deeds)))


def _children(state: State) -> Children:
    assert state.children, "No puzzle has begun."
    return state.children
