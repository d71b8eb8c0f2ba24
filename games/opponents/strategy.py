"""Chooses a computer's move: in a turn, the bonus round, a toss-up and the final spin."""

from collections.abc import Sequence
from math import prod
from random import Random

from games.opponents import valuation
from games.opponents.board_analysis import Analysis, Guess, analyse
from games.opponents.levels import SKILLS, Skill
from games.opponents.valuation import TURN_VALUE, Call, Payout
from games.opponents.vocabulary import vocabulary_of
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


class Computer:
    """The one whose turn it is, for one move."""

    def __init__(self, view: View, skill: Skill, rng: Random) -> None:
        self.view, self.skill, self.rng = view, skill, rng
        self.scale = valuation.scale(view)
        self.nerve, self.turn_value = skill.nerve * self.scale, TURN_VALUE * self.scale
        uncalled = [letter for letter in view.language.alphabet if letter not in view.called]
        self.vowels = [letter for letter in view.language.vowels if letter in uncalled]
        self.consonants = [letter for letter in uncalled if letter not in self.vowels]

    @property
    def analysis(self) -> Analysis:
        return analyse(self.view, self.skill.vocabulary)

    @property
    def at_stake(self) -> float:
        return valuation.solve_value(self.view)

    def move(self) -> Move:
        stake = self.view.stake
        match self.view.phase:
            case Phase.CALL if stake:
                best = self._best_consonant(valuation.payout(stake.wedge.dollars, stake.pay))
                return self._letter_move(Action.CALL, best)
            case Phase.MYSTERY if stake:
                return Move(Action.FLIP if self._flips(stake) else Action.KEEP)
            case Phase.EXPRESS:
                return Move(Action.RIDE if self._rides() else Action.KEEP)
            case Phase.TOSS_UP_ANSWER:  # The tiles that have turned since may rule its answer out.
                return _answer(self.analysis.guess)
            case Phase.FINAL_SPIN | Phase.BONUS_SPIN:
                return Move(Action.SPIN)
            case Phase.FINAL_CALL:
                return self._final_call()
            case Phase.FINAL_SOLVE:
                shows_enough = self.analysis.shown >= self.skill.solves_from
                return _answer(self.analysis.guess if shows_enough else None)
            case Phase.BONUS_PICK if Action.WILD in self.view.actions:
                return Move(Action.WILD)  # Nothing is left to save it for.
            case Phase.BONUS_PICK:
                consonants = self._pick(self.consonants, self.view.consonants_to_pick)
                return Move(Action.PICK, letters=consonants + self._pick(self.vowels, 1))
            case Phase.BONUS_READY:
                return Move(Action.NEXT)
            case Phase.BONUS_SOLVE:
                # With no guess among its own words, it tries the whole list.
                guess = self.analysis.guess or analyse(self.view, None).guess
                has_tries = len(self.view.wrong_answers) < self.skill.bonus_tries
                return _answer(guess if has_tries else None)
        return self._call_or_solve()

    def _call_or_solve(self) -> Move:
        choices = self._choices()
        # Past this many the game forgets the oldest, and the computer might repeat one.
        forgets = len(self.view.wrong_answers) >= WRONG_ANSWERS_KEPT
        guess = None if forgets else self.analysis.guess
        if not choices:
            return _answer(guess)
        action = max(choices, key=choices.__getitem__)
        if guess and self._is_ready(guess, choices[action]):
            earners = [way for way, call in choices.items() if self._pays_to_wait(call)]
            if not earners:
                return _answer(guess)
            action = max(earners, key=choices.__getitem__)
        has_a_letter = action in (Action.CALL, Action.BUY)
        return self._letter_move(action, choices[action]) if has_a_letter else Move(action)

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
            vowels = self._ranked(self.vowels, Payout(once=-view.vowel_price))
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
        return gain > risk + self.nerve and self._is_sure_hit(call)

    def _is_sure_hit(self, call: Call) -> bool:
        return self.analysis.odds[call.letter].hit >= SURE_HIT

    def _is_worth_the_wild(self, call: Call) -> bool:
        kept = valuation.TOKEN_VALUES[Kind.WILD] * self.scale
        return call.gain > kept and self._is_sure_hit(call)

    def _flips(self, stake: Stake) -> bool:
        held = max(self.at_stake, valuation.holdings(self.view))
        kept = held + stake.worth
        return (held + MYSTERY_JACKPOT) / 2 > kept + self.nerve

    def _rides(self) -> bool:
        """A miss ends the turn anyway, so the ride risks only what Bankrupt would take."""
        if not self.view.consonants_left:
            return False
        hits = sorted((odds.hit for odds in self.analysis.odds.values()), reverse=True)
        known = self.analysis.guess.chance if self.analysis.guess else 0.0
        arrives = max(known, prod(hits[:CALLS_IN_A_RIDE]))
        risk = (1 - arrives) * valuation.holdings(self.view)
        return arrives * self.turn_value > risk + self.nerve

    def _best_consonant(self, payout: Payout) -> Call:
        return self._ranked(self.consonants, payout)[0]

    def _ranked(self, letters: list[str], payout: Payout) -> list[Call]:
        return valuation.ranked_calls(
            letters, self.analysis, payout, self.at_stake + self.turn_value
        )

    def _slips(self) -> bool:
        """Whether it ignores the board for this call. The more tiles show, the rarer that is."""
        shown = self.analysis.shown
        chance = self.skill.slips * (1 - shown**2) if shown < self.skill.solves_from else 0
        return self.rng.random() < chance

    def _letter_move(self, action: Action, call: Call) -> Move:
        letters = self.vowels if action is Action.BUY else self.consonants
        return Move(action, letter=self._common_letter(letters) if self._slips() else call.letter)

    def _common_letter(self, letters: Sequence[str]) -> str:
        """One of the language's common letters, whatever the board says."""
        spelling = vocabulary_of(self.view.language).spelling
        return self.rng.choices(letters, [spelling.frequency(each) ** 3 for each in letters])[0]

    def _final_call(self) -> Move:
        def worth(letter: str) -> float:
            hit, copies, _news = self.analysis.odds.get(letter, valuation.NO_ODDS)
            return hit * VOWEL_HANDICAP if letter in self.vowels else hit + copies / 10

        slips = self.rng.random() < self.skill.slips * (1 - self.analysis.shown)
        letters = self.view.letters
        letter = self._common_letter(letters) if slips else max(letters, key=worth)
        return Move(Action.BUY if letter in self.vowels else Action.CALL, letter=letter)

    def _pick(self, letters: list[str], wanted: int) -> str:
        def worth(letter: str) -> float:
            """A miss costs nothing here, so what counts is how much a letter would tell."""
            odds = self.analysis.odds[letter]
            return odds.news + KNOWN_LETTER_VALUE * odds.copies

        left, picked = sorted(letters, key=worth, reverse=True), ""
        for _ in range(wanted):
            picked += self._common_letter(left) if self.rng.random() < self.skill.slips else left[0]
            left.remove(picked[-1])
        return picked


def _answer(guess: Guess | None) -> Move:
    return Move(Action.SOLVE, answer=guess.answer) if guess else Move(Action.PASS)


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
