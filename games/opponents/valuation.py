"""What a computer expects to win or lose by a spin, a letter or a solve."""

from statistics import fmean
from typing import NamedTuple

from games.opponents.board_analysis import Analysis, Odds
from games.rules.public_view import View
from games.rules.rulebook import Pay, RoundKind
from games.rules.wedges import NOTCHES, Kind, Wheel, wedge_at

# The amounts below, and a level's `nerve`, suit wedges of about this many dollars: see `scale`.
USUAL_WEDGE = 750
# What a token is valued at, where it adds nothing to a total.
TOKEN_VALUES = {Kind.WILD: 2_000, Kind.MILLION: 5_000, Kind.NAMED_PRIZE: 1_000}
# The share of the best rival's round score that counts as saved by solving first.
RIVAL_SHARE = 0.5
# The value of a solve that decides the game: more than any spin.
GAME_VALUE = 50_000
# What having the turn is worth, in dollars, before it has earned anything.
TURN_VALUE = 4_000
# The most that a call's information adds to a turn's worth, and the `news` that adds half of it.
INFORMATION_VALUE = 1.2
HALF_VALUE_AT = 0.3

NO_ODDS = Odds(0.0, 0.0, 0.0)


class Payout(NamedTuple):
    """What calling a letter risks and pays."""

    safe: float = 1.0  # the chance of getting as far as the call
    each: float = 0.0  # for each copy
    once: float = 0.0  # for a hit; less than nothing for a vowel


def payout(dollars: float, pay: Pay, safe: float = 1.0) -> Payout:
    return Payout(safe, each=dollars) if pay is Pay.EACH_LETTER else Payout(safe, once=dollars)


def spin_payout(wheel: Wheel, pay: Pay) -> Payout:
    stops = [wedge_at(wheel, pointer) for pointer in range(len(wheel) * NOTCHES)]
    paying = [stop.dollars for stop in stops if stop.kind not in (Kind.BANKRUPT, Kind.LOSE_A_TURN)]
    return payout(sum(paying) / len(paying), pay, safe=len(paying) / len(stops))


def scale(view: View) -> float:
    """How many times the usual amounts the wheel pays. A list's own may pay 5, or 50,000."""
    amounts = [wedge.dollars for wedge in view.rules.own_wheel if wedge.dollars]
    return fmean(amounts) / USUAL_WEDGE if amounts else 1


def holdings(view: View) -> float:
    """What Bankrupt would take."""
    tokens = (
        token.worth or TOKEN_VALUES.get(token.kind, 0) * scale(view) for token in view.player.tokens
    )
    return view.player.score + sum(tokens)


def solve_value(view: View) -> float:
    """What it is worth to solve this round now."""
    if view.round_kind is RoundKind.TIE_BREAK:
        return GAME_VALUE * scale(view)
    rivals = [player for seat, player in enumerate(view.players) if seat != view.turn]
    if view.round >= view.rules.last_round:
        lead = view.player.total + _winnings(view) + shortfall(view)
        lead -= max(rival.total for rival in rivals)
        # Short of the lead, the last round's money wins nothing: better to risk it for more.
        return GAME_VALUE * scale(view) if lead > 0 else 0
    return holdings(view) + shortfall(view) + RIVAL_SHARE * max(rival.score for rival in rivals)


def shortfall(view: View) -> int:
    """What the rules' minimum would add to a solve now."""
    return max(view.rules.minimum - _winnings(view), 0)


def _winnings(view: View) -> int:
    return view.player.score + sum(token.worth for token in view.player.tokens)


class Call(NamedTuple):
    worth: float  # as a share of what the turn is worth now
    letter: str
    safe: float  # the chance of keeping the turn
    gain: float  # the dollars to expect
    news: float  # as in `Odds`


def ranked_calls(letters: list[str], analysis: Analysis, payout: Payout, turn: float) -> list[Call]:
    """The calls of these letters, the best first. `turn` is all that keeping the turn is worth."""
    calls = []
    for letter in letters:
        hit, copies, news = analysis.odds.get(letter, NO_ODDS)
        safe = payout.safe * hit
        gain = payout.safe * (payout.each * copies + payout.once * hit)
        learned = INFORMATION_VALUE * analysis.curiosity * news / (news + HALF_VALUE_AT)
        worth = safe * (1 + learned) + gain / turn
        calls.append(Call(worth, letter, safe, gain, news))
    return sorted(calls, reverse=True)
