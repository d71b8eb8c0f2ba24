"""From one round to the next: the deal, the solve, the skip and the tie-break."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from games.rules import bonus
from games.rules.events import FinishCalled, RoundStarted, Skipped, Solved
from games.rules.outcome import Outcome, game_won
from games.rules.rulebook import STANDARD_PLAYERS, Rulebook
from games.rules.state import NO_PUZZLE, Mode, Phase, Player, Puzzle, Round, RoundKind, State
from games.rules.wedges import WEDGE_RULES, TokenLife, without
from games.rules.wheels import designed_wheel, random_wheel
from puzzles.languages import Language

# Supplies one more puzzle when skips and tie-breaks have used up the deck.
Draw = Callable[[], Puzzle]


def new_game(
    rules: Rulebook,
    players: Sequence[Player],
    language: Language,
    deck: Sequence[Puzzle],
    bonus_puzzle: Puzzle,
    rng: Random,
    mode: Mode = Mode.HOT_SEAT,
) -> Outcome:
    before_the_first = Round(0, 0, RoundKind.REGULAR, NO_PUZZLE, wheel=(), contenders=())
    state = State(
        rules=rules,
        mode=mode,
        language=language,
        players=tuple(players),
        round=before_the_first,
        phase=Phase.ROUND_OVER,
        turn=0,
        deck=tuple(deck),
        bonus_puzzle=bonus_puzzle,
        casual=rules.has_house_rules or len(players) != STANDARD_PLAYERS,
    )
    return next_round(state, rng, draw=None)


def next_round(state: State, rng: Random, draw: Draw | None) -> Outcome:
    return _go_to(state, *coming_round(state), rng, draw)


def coming_round(state: State) -> tuple[RoundKind | None, tuple[int, ...]]:
    """What follows this round, and who plays it. None if the game ends."""
    current, seats = state.round, range(len(state.players))
    if current.kind is RoundKind.TIE_BREAK and current.solver is not None:
        return _after_the_last_round(state, (current.solver,))
    unlimited = state.mode is Mode.SPINNER
    if current.kind is RoundKind.REGULAR and (unlimited or current.number < state.rules.rounds):
        first = current.number % len(seats)
        return RoundKind.REGULAR, (*seats[first:], *seats[:first])
    return _after_the_last_round(state, state.leaders)


def choose_finalists_again(outcome: Outcome, rng: Random, draw: Draw | None) -> Outcome:
    """After a correction, while the host has yet to put up the bonus round or the tie-break."""
    state, waiting = outcome.state, outcome.state.round
    if state.phase is not Phase.CHOOSING or waiting.number != state.rules.rounds + 1:
        return outcome
    kind, contenders = _after_the_last_round(state, state.leaders)
    if (kind, contenders) == (waiting.kind, waiting.contenders):
        return outcome
    # The round is taken down unplayed, so its puzzle goes back to the deck.
    deck = state.deck if state.in_bonus else (waiting.puzzle, *state.deck)
    empty = replace(waiting, kind=RoundKind.TIE_BREAK, puzzle=NO_PUZZLE, contenders=contenders)
    cleared = replace(state, deck=deck, round=empty)
    if kind is None:
        return game_won(cleared).after(*outcome.events)
    again = _put_up(cleared, waiting.number, kind, contenders, rng, draw).state
    in_its_place = again.with_round(replace(again.round, position=waiting.position))
    return Outcome(in_its_place, outcome.events)


def begin(state: State, rng: Random) -> Outcome:
    """Open play on the puzzle that is up."""
    started = RoundStarted(state.turn)
    if state.in_bonus:
        return bonus.begin(state, rng).after(started)
    return Outcome(state.enter(Phase.TURN), [started])


def win_round(state: State) -> Outcome:
    solver = state.player
    prizes = tuple(
        token for token in solver.tokens if WEDGE_RULES[token.kind].token is TokenLife.BANKED
    )
    kept = tuple(token._replace(lasting=True) for token in solver.tokens if token not in prizes)
    solved = state.with_round(replace(state.round, solver=state.turn, prizes=prizes))
    amount = banked(solved, solver.score)
    paid = solved.with_player(replace(solver, total=solver.total + amount, tokens=kept))
    over = replace(paid, players=tuple(map(_drop_round_tokens, paid.players)))
    return Outcome(over.enter(Phase.ROUND_OVER), [Solved(state.turn, amount)])


def banked(solved: State, score: int) -> int:
    """What the solver adds to the total with this round score."""
    return score + sum(prize.worth for prize in solved.round.prizes)


def skip(state: State, rng: Random, draw: Draw | None) -> Outcome:
    old = state.round
    again = _put_up(replace(state, casual=True), old.number, old.kind, old.contenders, rng, draw)
    return again.after(Skipped(state.turn, old.puzzle.answer))


def finish_after_this_round(state: State) -> Outcome:
    shortened = replace(state.rules, rounds=state.round.number)
    return Outcome(replace(state, rules=shortened, casual=True), [FinishCalled(state.turn)])


def finish_the_spinner(state: State, with_bonus: bool, rng: Random) -> Outcome:
    """End its rounds now. Its bonus round is Show's wheel, and one ruling with no clock."""
    rules = replace(
        state.rules,
        rounds=state.round.number,
        bonus=with_bonus,
        envelopes=True,
        one_bonus_try=True,
        bonus_seconds=None,
    )
    ending = replace(state, rules=rules)
    return _go_to(ending, *_after_the_last_round(ending, ending.leaders), rng, draw=None)


def _after_the_last_round(
    state: State, leaders: tuple[int, ...]
) -> tuple[RoundKind | None, tuple[int, ...]]:
    if len(leaders) > 1:
        return RoundKind.TIE_BREAK, leaders
    return RoundKind.BONUS if state.rules.bonus else None, leaders


def _go_to(
    state: State, kind: RoundKind | None, seats: tuple[int, ...], rng: Random, draw: Draw | None
) -> Outcome:
    if kind is None:
        return game_won(state)
    return _put_up(state, state.round.number + 1, kind, seats, rng, draw)


def _put_up(
    state: State,
    number: int,
    kind: RoundKind,
    contenders: tuple[int, ...],
    rng: Random,
    draw: Draw | None,
) -> Outcome:
    claimed = frozenset(kind for kind in state.claimed if not WEDGE_RULES[kind].returns)
    if kind is RoundKind.BONUS:
        puzzle, wheel = state.bonus_puzzle, bonus.bonus_wheel(state.rules, rng)
    else:
        state, puzzle = _deal(state, draw)
        design = state.rules.design_for(number)
        if design is None:
            wheel = random_wheel(state.rules.random_wedges, rng)
        else:
            wheel = without(designed_wheel(design, rng), claimed)
    fresh = replace(
        state,
        round=Round(state.round.position + 1, number, kind, puzzle, wheel, contenders),
        players=tuple(replace(_drop_round_tokens(player), score=0) for player in state.players),
        turn=contenders[0],
        claimed=claimed,
    )
    if state.mode is Mode.HOSTED:
        return Outcome(fresh.enter(Phase.CHOOSING), [])
    return begin(fresh, rng)


def _deal(state: State, draw: Draw | None) -> tuple[State, Puzzle]:
    if state.deck:
        return replace(state, deck=state.deck[1:]), state.deck[0]
    if draw is None or state.mode is Mode.SPINNER:
        return state, state.round.puzzle
    return state, draw()


def _drop_round_tokens(player: Player) -> Player:
    return replace(player, tokens=tuple(token for token in player.tokens if token.lasting))
