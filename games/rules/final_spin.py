"""The final spin: one spin prices every consonant, and players call one letter each."""

from random import Random

from games.rules import events, wheel_round
from games.rules.letters import hidden, reveal
from games.rules.outcome import Outcome
from games.rules.state import Phase, Stake, State
from games.rules.wedges import Kind, dollars

ADDED = 1000


def spin(state: State, rng: Random) -> Outcome:
    landed, wedge = state.spin(rng)
    spun = events.Spun(state.turn, wedge.kind, wedge.dollars, wedge.prize)
    if wedge.kind is not Kind.DOLLARS:
        return Outcome(landed, [spun, events.SpinsAgain(state.turn)])
    price = dollars(wedge.dollars + ADDED)
    priced = events.ConsonantsPriced(state.turn, price.dollars)
    return Outcome(landed.enter(Phase.FINAL_CALL, Stake(price)), [spun, priced])


def call_letter(state: State, stake: Stake, letter: str) -> Outcome:
    shown, hits = reveal(state, letter)
    earned = 0 if letter in state.language.vowels else stake.wedge.dollars * hits
    paid, called = shown.earn(earned), events.ConsonantCalled(state.turn, letter, hits, earned)
    if not hits:
        return Outcome(paid.end_turn(), [called])
    if not hidden(paid):
        return wheel_round.answer_right(paid).after(called)
    return Outcome(paid.enter(Phase.FINAL_SOLVE, stake), [called])
