"""A computer's moves in a toss-up and in the final spin, where a wrong answer costs no money."""

from random import Random

from games.opponents import valuation
from games.opponents.board_analysis import analyse
from games.opponents.levels import Skill
from games.rules.moves import Action, Move
from games.rules.public_view import View

# In the final spin a vowel earns nothing, so its chance of a hit counts for only this much.
VOWEL_HANDICAP = 0.5


def would_buzz(view: View, skill: Skill) -> bool:
    if not view.toss_up or view.toss_up.turned < skill.buzzes_from * (view.toss_up.tiles - 1):
        return False
    guess = analyse(view, skill.vocabulary).guess
    # With one tile left there is nothing to wait for.
    return guess is not None and (guess.chance >= skill.buzzes_at or view.hidden_tiles == 1)


def answer(view: View, skill: Skill) -> Move:
    """Tiles may have turned since it made up its mind, and ruled its answer out."""
    guess = analyse(view, skill.vocabulary).guess
    return Move(Action.SOLVE, answer=guess.answer) if guess else Move(Action.PASS)


def final_spin_move(view: View, skill: Skill, rng: Random) -> Move:
    if Action.SPIN in view.actions:
        return Move(Action.SPIN)
    analysis = analyse(view, skill.vocabulary)
    if Action.SOLVE in view.actions:
        tries = analysis.guess and analysis.shown >= skill.solves_from
        return answer(view, skill) if tries else Move(Action.PASS)
    vowels = view.language.vowels

    def worth(letter: str) -> float:
        odds = analysis.odds.get(letter, valuation.NO_ODDS)
        return odds.hit * VOWEL_HANDICAP if letter in vowels else odds.hit + odds.copies / 10

    if rng.random() < skill.slips * (1 - analysis.shown):
        letter = valuation.common_letter(view.letters, view, rng)
    else:
        letter = max(view.letters, key=worth)
    return Move(Action.BUY if letter in vowels else Action.CALL, letter=letter)
