"""Chooses a computer's move: in a turn, the bonus round, a toss-up and the final spin."""

from math import prod
from random import Random

from games.opponents import valuation
from games.opponents.board_analysis import Analysis, Guess, Odds, analyse
from games.opponents.levels import SKILLS, Skill
from games.opponents.valuation import (
    TURN_VALUE,
    Call,
    Payout,
    open_consonants,
    open_vowels,
    ranked_calls,
)
from games.rules.engine import WRONG_ANSWERS_KEPT
from games.rules.moves import Action, Move
from games.rules.public_view import View
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.rules.state import Phase, Stake
from games.rules.wedges import Kind

# When it knows the answer, it plays on only for letters at least this likely.
SURE_HIT = 0.9
# A vowel that would give less information than this is not worth its price.
LEAST_INFORMATION = 0.1
CALLS_IN_A_RIDE = 4
# In the bonus round, of letters that give no information it prefers those that are there.
KNOWN_LETTER_VALUE = 0.1
# In the final spin a vowel earns nothing, so its chance of a hit counts for only this much.
VOWEL_HANDICAP = 0.5
LETTERED = (Action.CALL, Action.BUY)


class Turn:
    def __init__(self, view: View, skill: Skill, rng: Random) -> None:
        self.view, self.skill, self.rng = view, skill, rng
        self.analysis: Analysis = analyse(view, skill.vocabulary)
        self.at_stake = valuation.solve_value(view)
        self.scale = valuation.scale(view)

    def move(self) -> Move:
        match self.view.phase, self.view.stake:
            case Phase.CALL, Stake() as stake:
                best = self._best_consonant(valuation.payout(stake.wedge.dollars, stake.pay))
                return self._letter_move(Action.CALL, best)
            case Phase.MYSTERY, Stake() as stake:
                return Move(Action.FLIP if self._flips(stake) else Action.KEEP)
            case Phase.EXPRESS, _:
                return Move(Action.RIDE if self._rides() else Action.KEEP)
            case _:
                return self._call_or_solve()

    def _call_or_solve(self) -> Move:
        choices = self._choices()
        # Past this many the game forgets the oldest, and the computer might repeat one.
        forgets = len(self.view.wrong_answers) >= WRONG_ANSWERS_KEPT
        guess = None if forgets else self.analysis.guess
        if not choices:
            return Move(Action.SOLVE, answer=guess.answer) if guess else Move(Action.PASS)
        action = max(choices, key=choices.__getitem__)
        if guess and self._is_ready(guess, choices[action]):
            earners = [way for way, call in choices.items() if self._pays_to_wait(call)]
            if not earners:
                return Move(Action.SOLVE, answer=guess.answer)
            action = max(earners, key=choices.__getitem__)
        return self._letter_move(action, choices[action]) if action in LETTERED else Move(action)

    def _choices(self) -> dict[Action, Call]:
        """The best call by each way of making one that is open."""
        view, choices = self.view, {}
        if Action.SPIN in view.actions:
            spin = valuation.spin_payout(view.wheel, view.rules.pay)
            choices[Action.SPIN] = self._best_consonant(spin)
        if view.stake and view.consonants_left:
            best = self._best_consonant(valuation.payout(view.stake.wedge.dollars, view.stake.pay))
            if Action.CALL in view.actions:
                choices[Action.CALL] = best
            elif Action.WILD in view.actions and self._is_worth_the_wild(best):
                choices[Action.WILD] = best
        if Action.BUY in view.actions:
            vowels = self._ranked(open_vowels(view), Payout(once=-view.vowel_price))
            if choices and view.vowel_price:
                vowels = [call for call in vowels if call.news >= LEAST_INFORMATION]
            if vowels:
                choices[Action.BUY] = vowels[0]
        return choices

    def _is_ready(self, guess: Guess, instead: Call) -> bool:
        """Whether it is sure of its answer, or at least surer than of its next call."""
        likely = guess.chance >= self.skill.sure_at or guess.chance > instead.safe
        return likely and self.analysis.shown >= self.skill.solves_from

    def _pays_to_wait(self, call: Call) -> bool:
        """Whether one more letter should earn more than it risks."""
        risk = (1 - call.safe) * self.at_stake
        # Money below the minimum adds nothing, but with nothing to lose it may lead to more.
        gain = call.gain - (valuation.shortfall(self.view) if self.at_stake else 0)
        return gain > risk + self.skill.nerve * self.scale and self._is_sure_hit(call)

    def _is_sure_hit(self, call: Call) -> bool:
        return self.analysis.odds[call.letter].hit >= SURE_HIT

    def _is_worth_the_wild(self, call: Call) -> bool:
        return call.gain > valuation.TOKEN_VALUES[Kind.WILD] * self.scale and self._is_sure_hit(
            call
        )

    def _flips(self, stake: Stake) -> bool:
        held = max(self.at_stake, valuation.holdings(self.view))
        kept = held + stake.worth
        return (held + MYSTERY_JACKPOT) / 2 > kept + self.skill.nerve * self.scale

    def _rides(self) -> bool:
        """A miss ends the turn anyway, so the ride risks only what Bankrupt would take."""
        if not self.view.consonants_left:
            return False
        hits = sorted((odds.hit for odds in self.analysis.odds.values()), reverse=True)
        known = self.analysis.guess.chance if self.analysis.guess else 0.0
        arrives = max(known, prod(hits[:CALLS_IN_A_RIDE]))
        risk = (1 - arrives) * valuation.holdings(self.view)
        return arrives * TURN_VALUE * self.scale > risk + self.skill.nerve * self.scale

    def _best_consonant(self, payout: Payout) -> Call:
        return self._ranked(open_consonants(self.view), payout)[0]

    def _ranked(self, letters: str, payout: Payout) -> list[Call]:
        return ranked_calls(letters, self.analysis, payout, self.at_stake, TURN_VALUE * self.scale)

    def _slips(self) -> bool:
        """Whether it ignores the board for this call. The more tiles show, the rarer that is."""
        shown = self.analysis.shown
        chance = self.skill.slips * (1 - shown**2) if shown < self.skill.solves_from else 0
        return self.rng.random() < chance

    def _letter_move(self, action: Action, call: Call) -> Move:
        if self._slips():
            letters = (open_vowels if action is Action.BUY else open_consonants)(self.view)
            return Move(action, letter=valuation.common_letter(letters, self.view, self.rng))
        return Move(action, letter=call.letter)


def bonus_move(view: View, skill: Skill, rng: Random) -> Move:
    # Nothing is left to save the Wild for.
    for action in (Action.SPIN, Action.WILD, Action.NEXT):
        if action in view.actions:
            return Move(action)
    if Action.PICK in view.actions:
        consonants = _pick(open_consonants(view), view.consonants_to_pick, view, skill, rng)
        vowel = _pick(open_vowels(view), 1, view, skill, rng)
        return Move(Action.PICK, letters=consonants + vowel)
    # With no guess among its own words, it tries the whole list.
    guess = analyse(view, skill.vocabulary).guess or analyse(view, None).guess
    if guess and len(view.wrong_answers) < skill.bonus_tries:
        return Move(Action.SOLVE, answer=guess.answer)
    return Move(Action.PASS)


def _pick(letters: str, wanted: int, view: View, skill: Skill, rng: Random) -> str:
    # A miss costs nothing here, so what counts is how much a letter would tell.
    odds = analyse(view, skill.vocabulary).odds
    left, picked = sorted(letters, key=lambda letter: _pick_value(odds[letter]), reverse=True), ""
    for _ in range(wanted):
        slips = rng.random() < skill.slips
        picked += valuation.common_letter("".join(left), view, rng) if slips else left[0]
        left.remove(picked[-1])
    return picked


def _pick_value(odds: Odds) -> float:
    return odds.news + KNOWN_LETTER_VALUE * odds.copies


def would_buzz(view: View, seat: int) -> bool:
    """Whether the computer in this seat knows the toss-up from what the board shows."""
    if not (level := view.players[seat].computer):
        return False
    skill = SKILLS[level]
    if not view.toss_up or view.toss_up.turned < skill.buzzes_from * (view.toss_up.tiles - 1):
        return False
    guess = analyse(view, skill.vocabulary).guess
    # With one tile left there is nothing to wait for.
    return guess is not None and (guess.chance >= skill.buzzes_at or view.hidden_tiles == 1)


def best_answer(view: View, skill: Skill) -> Move:
    """Tiles may have turned since it made up its mind, and ruled its answer out."""
    guess = analyse(view, skill.vocabulary).guess
    return Move(Action.SOLVE, answer=guess.answer) if guess else Move(Action.PASS)


def final_spin_move(view: View, skill: Skill, rng: Random) -> Move:
    if Action.SPIN in view.actions:
        return Move(Action.SPIN)
    analysis = analyse(view, skill.vocabulary)
    if Action.SOLVE in view.actions:
        tries = analysis.guess and analysis.shown >= skill.solves_from
        return best_answer(view, skill) if tries else Move(Action.PASS)
    vowels = view.language.vowels

    def worth(letter: str) -> float:
        odds = analysis.odds.get(letter, valuation.NO_ODDS)
        return odds.hit * VOWEL_HANDICAP if letter in vowels else odds.hit + odds.copies / 10

    if rng.random() < skill.slips * (1 - analysis.shown):
        letter = valuation.common_letter(view.letters, view, rng)
    else:
        letter = max(view.letters, key=worth)
    return Move(Action.BUY if letter in vowels else Action.CALL, letter=letter)
