"""Little ones: a turn is one spin and one letter, every turn scores, and points are never lost."""

from dataclasses import replace

from games.rules import events
from games.rules.letters import hidden_places, reveal, tiles
from games.rules.outcome import Outcome
from games.rules.state import Children, Deeds, Phase, Stake, State
from games.rules.wedges import dollars

WHEEL = tuple(map(dollars, (1, 4, 2, 5, 3) * 2))
TOP_SPIN = max(wedge.dollars for wedge in WHEEL)
FOR_A_MISS, FOR_SOLVING = 1, 5


def begin(state: State) -> State:
    """The turns go on round the table, as a short word may end before it reaches everyone."""
    seats = range(len(state.players))
    so_far = state.children or Children(deeds=(Deeds(),) * len(seats))
    first = (so_far.played[-1] + 1) % len(seats) if so_far.played else state.turn
    in_order = replace(state.round, contenders=(*seats[first:], *seats[:first]))
    return replace(state, round=in_order, children=Children(so_far.deeds)).turn_to(first)


def awaits_a_turn(state: State) -> bool:
    """Whether a child has yet to play this puzzle. Until all have, nobody solves it."""
    return state.children is not None and len(state.children.played) < len(state.players)


def call_letter(state: State, stake: Stake, letter: str) -> Outcome:
    called, _ = reveal(state, letter)
    hits = len(hidden_places(state)) - len(hidden_places(called))
    earned = hits * stake.wedge.dollars if hits else FOR_A_MISS
    shown = (called if hits else _turn_a_tile(called)).earn(earned)
    shown = _played(shown, Deeds(found=hits, top_spins=stake.wedge.dollars == TOP_SPIN, tries=1))
    tried = events.LetterTried(state.turn, letter, hits, earned)
    if hidden_places(shown):
        return Outcome(shown.end_turn(), [tried])
    if hits and not awaits_a_turn(state):
        return answer_right(shown).after(tried)
    return Outcome(_end_round(shown), [tried, events.WordFinished(state.turn)])


def give_help(state: State) -> Outcome:
    return Outcome(_turn_a_tile(state), [events.Helped(state.turn)])


def answer_right(state: State) -> Outcome:
    solved = _played(state.earn(FOR_SOLVING), Deeds(solved=1))
    return Outcome(_end_round(solved), [events.Solved(state.turn, solved.player.score)])


def answer_wrong(state: State, attempt: str, now: float) -> Outcome:
    return Outcome(_played(state, Deeds(tries=1)).end_turn(), [events.NotYet(state.turn)])


def pass_turn(state: State, now: float) -> Outcome:
    return Outcome(_played(state, Deeds()).end_turn(), [events.Passed(state.turn)])


def keep_points(state: State) -> State:
    """Before a puzzle is skipped or the game is quit."""
    if state.round.solver is not None:
        return state
    players = (replace(each, score=0, total=each.total + each.score) for each in state.players)
    return replace(state, players=tuple(players))


def _end_round(state: State) -> State:
    players = tuple(replace(each, total=each.total + each.score) for each in state.players)
    return replace(state, players=players).solved().enter(Phase.ROUND_OVER)


def _turn_a_tile(state: State) -> State:
    """The first hidden one, which helps most to sound the word out."""
    place, letters = hidden_places(state)[0], tiles(state)
    turned = replace(state, children=_children(state)._replace(given=place + 1))
    if any(letters[later] == letters[place] for later in hidden_places(turned)):
        return turned
    # Its key would find nothing more, so it is closed.
    return reveal(turned, letters[place])[0]


def _played(state: State, more: Deeds) -> State:
    """With this child's turn counted, and these deeds added to the child's own."""
    children, seat = _children(state), state.turn
    deeds = list(children.deeds)
    deeds[seat] = Deeds(*map(sum, zip(deeds[seat], more, strict=True)))
    played = (*(other for other in children.played if other != seat), seat)
    return replace(state, children=Children(tuple(deeds), played, children.given))


def _children(state: State) -> Children:
    assert state.children, "No puzzle has begun."
    return state.children
