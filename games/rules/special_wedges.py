"""The wedges that do more than pay: Bankrupt, Mystery, Express and the tokens."""

from dataclasses import replace
from random import Random

from games.rules import events
from games.rules.outcome import Outcome
from games.rules.rulebook import Pay
from games.rules.state import Bankruptcy, Phase, Stake, State, Token
from games.rules.wedges import WEDGE_RULES, Kind, TokenLife, Wedge, dollars

MYSTERY_JACKPOT = 10_000


def go_bankrupt(state: State) -> Outcome:
    lost = Bankruptcy(state.turn, state.player.score, state.player.tokens)
    if lost.score or lost.tokens:
        noted = replace(state.round, bankruptcies=(*state.round.bankruptcies, lost))
        state = state.with_round(noted)
    broke = state.with_player(replace(state.player, score=0, tokens=()))
    return Outcome(broke.end_turn(), [events.WentBankrupt(state.turn, lost.score)])


def keep(state: State, stake: Stake) -> Outcome:
    declined = state.enter(Phase.TURN, stake)
    if state.phase is Phase.EXPRESS:
        return Outcome(declined, [events.ExpressDeclined(state.turn)])
    return Outcome(declined.earn(stake.worth), [events.MysteryKept(state.turn, stake.worth)])


def flip(state: State, rng: Random) -> Outcome:
    # The back is decided only now, so until now there was nothing to leak.
    earned = rng.choice((MYSTERY_JACKPOT, 0))
    flipped = state.claim(Kind.MYSTERY).earn(earned)
    outcome = Outcome(flipped.enter(Phase.TURN), []) if earned else go_bankrupt(flipped)
    return outcome.after(events.MysteryFlipped(state.turn, earned))


def ride(state: State, stake: Stake) -> Outcome:
    return Outcome(state.enter(Phase.RIDING, stake), [events.ExpressBoarded(state.turn)])


def take_token(state: State, wedge: Wedge) -> Outcome:
    if not (life := WEDGE_RULES[wedge.kind].token):
        return Outcome(state, [])
    token = Token(wedge.kind, wedge.worth, wedge.prize, lasting=life is TokenLife.KEPT_UNTIL_SPENT)
    holder = replace(state.player, tokens=(*state.player.tokens, token))
    taken = events.TokenTaken(state.turn, wedge.kind, wedge.worth, wedge.prize)
    return Outcome(state.claim(wedge.kind, wedge.prize).with_player(holder), [taken])


def play_wild(state: State) -> Outcome:
    """One more call for the wedge that hit, or in the bonus round one more consonant to pick."""
    tokens = tuple(token for token in state.player.tokens if token.kind is not Kind.WILD)
    spent = state.with_player(replace(state.player, tokens=tokens))
    if stake := state.stake:
        # Where wedges pay as they are spun, there is no spin to pay this call, so its hit does.
        pay = Pay.ONCE if stake.pay is Pay.ON_SPIN else stake.pay
        spent = spent.enter(Phase.CALL, Stake(dollars(stake.wedge.dollars), pay))
    else:
        one_more = state.round.consonants_to_pick + 1
        spent = spent.with_round(replace(state.round, consonants_to_pick=one_more))
    return Outcome(spent, [events.WildPlayed(state.turn)])
