"""A round in which players take turns: spin and call, buy a vowel, solve or pass."""

from dataclasses import replace
from random import Random

from games.rules import special_wedges
from games.rules.events import AnsweredWrong, ConsonantCalled, Passed, Solved, Spun, VowelBought
from games.rules.letters import hidden, reveal, vowel_price
from games.rules.outcome import Outcome
from games.rules.rulebook import Pay
from games.rules.state import Phase, Stake, State
from games.rules.wedges import WEDGE_RULES, Kind, TokenLife, Wheel, without
from games.rules.wheels import designed_wheel, random_wheel


def wheel_for(state: State, number: int, rng: Random) -> Wheel:
    if state.rules.own_wheel:
        return without(state.rules.own_wheel, state.claimed)
    if design := state.rules.design_for(number):
        return without(designed_wheel(design, rng), state.claimed)
    return random_wheel(state.rules.random_wedges, rng)


def spin(state: State, rng: Random) -> Outcome:
    landed, wedge = state.spin(rng)
    pay = state.rules.pay if wedge.kind is Kind.DOLLARS else Pay.EACH_LETTER
    earned = wedge.dollars if pay is Pay.ON_SPIN else 0
    spun = Spun(state.turn, wedge.kind, wedge.dollars, wedge.prize, earned)
    if WEDGE_RULES[wedge.kind].bankrupts:
        return special_wedges.go_bankrupt(landed).after(spun)
    if WEDGE_RULES[wedge.kind].ends_turn:
        return Outcome(landed.end_turn(), [spun])
    paid = landed.earn(earned) if earned else landed
    return Outcome(paid.enter(Phase.CALL, Stake(wedge, pay)), [spun])


def call_consonant(state: State, stake: Stake, consonant: str, told_hits: int | None) -> Outcome:
    shown, hits = _turn_tiles(state, consonant, told_hits)
    if not hits:
        return _lose_turn(shown).after(ConsonantCalled(state.turn, consonant, 0, 0))
    stake = stake._replace(hits=hits)
    may_choose = WEDGE_RULES[stake.wedge.kind].offers_choice and state.phase is not Phase.RIDING
    offer = Phase(stake.wedge.kind) if may_choose and hidden(shown) else None
    # The Mystery's money waits for the player to keep it or to flip.
    earned = 0 if offer is Phase.MYSTERY else stake.worth
    paid, taken = special_wedges.take_token(shown.earn(earned), stake.wedge)
    outcome = _play_on(paid, stake, offer)
    return outcome.after(ConsonantCalled(state.turn, consonant, hits, earned), *taken)


def buy_vowel(state: State, vowel: str, told_hits: int | None) -> Outcome:
    paid = state.earn(-vowel_price(state))
    shown, hits = _turn_tiles(paid, vowel, told_hits)
    # Only a ride outlasts a vowel: the chance to play the Wild has gone.
    stake = state.stake if state.phase is Phase.RIDING else None
    outcome = _play_on(shown, stake) if hits else _lose_turn(shown)
    return outcome.after(VowelBought(state.turn, vowel, hits))


def answer_right(state: State) -> Outcome:
    solver = state.player
    prizes = tuple(t for t in solver.tokens if WEDGE_RULES[t.kind].token is TokenLife.BANKED)
    kept = tuple(token._replace(lasting=True) for token in solver.tokens if token not in prizes)
    solved = state.with_round(replace(state.round, solver=state.turn, prizes=prizes))
    amount = banked(solved, solver.score)
    paid = solved.with_player(replace(solver, total=solver.total + amount, tokens=kept))
    over = replace(paid, players=tuple(player.after_a_round() for player in paid.players))
    return Outcome(over.enter(Phase.ROUND_OVER), [Solved(state.turn, amount)])


def banked(solved: State, score: int) -> int:
    """What the solver adds to the total with this round score."""
    return max(score + sum(prize.worth for prize in solved.round.prizes), solved.rules.minimum)


def answer_wrong(state: State, attempt: str, now: float) -> Outcome:
    return _lose_turn(state).after(AnsweredWrong(state.turn, attempt))


def pass_turn(state: State, now: float) -> Outcome:
    return _lose_turn(state).after(Passed(state.turn))


def _turn_tiles(state: State, letter: str, told_hits: int | None) -> tuple[State, int]:
    return reveal(state, letter) if told_hits is None else (state, told_hits)


def _play_on(state: State, stake: Stake | None, offer: Phase | None = None) -> Outcome:
    if not hidden(state):
        return answer_right(state)
    usual = Phase.RIDING if state.phase is Phase.RIDING else Phase.TURN
    return Outcome(state.enter(offer or usual, stake), [])


def _lose_turn(state: State) -> Outcome:
    if state.phase is Phase.RIDING:
        return special_wedges.go_bankrupt(state)
    return Outcome(state.end_turn(), [])
