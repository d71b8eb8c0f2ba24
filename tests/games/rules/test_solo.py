from dataclasses import replace
from random import Random

import pytest

from games.rules import Action, Move, Phase, Player, Puzzle, Refused, apply, solo, view
from games.rules.solo import FIRST_TILES, SOLO, WHEEL, Help, help_at, pointers
from puzzles.languages import LANGUAGES

PHRASE = "BETTER LATE THAN NEVER"
SEEDS = [str(number) for number in range(200)]


class Alone:
    def __init__(self, *answers, first=None, seed="0", language="en", **rules):
        """`first` is the help that the first spin gives."""
        if first is not None:
            seed = next(each for each in SEEDS if help_at(pointers(each, 1)[0]) == first)
        deck = [Puzzle("Phrase", answer) for answer in answers or [PHRASE]]
        book = replace(SOLO, rounds=len(deck), **rules)
        self.state = solo.new_game(book, Player("Ana"), LANGUAGES[language], deck, seed).state

    @property
    def view(self):
        return view(self.state)

    def play(self, action, **fields):
        self.state = apply(self.state, Move(Action(action), **fields), Random()).state
        return self

    def spin(self, luck=None):
        seen = self.play("spin").view
        if seen.phase is not Phase.PICK:
            return self
        letters = luck.sample(seen.letters, len(seen.letters)) if luck else seen.letters[::-1]
        vowels = [each for each in letters if each in seen.language.vowels]
        consonants = [each for each in letters if each not in vowels]
        picks = consonants[: seen.consonants_to_pick] + vowels[: seen.solo.vowels_to_pick]
        return self.play("pick", letters="".join(picks))

    def solve(self, answer=None):
        return self.play("solve", answer=answer or self.state.round.puzzle.answer)


def test_a_puzzle_shows_its_clue_and_a_blank_board_and_gives_six_chances():
    seen = Alone("IT'S 2 LATE").view
    assert (seen.category, seen.board, seen.solo.chances) == ("Phrase", "__'_ 2 ____", 6)
    assert seen.actions == (Action.SPIN, Action.SOLVE, Action.PASS, Action.QUIT)


@pytest.mark.parametrize(
    ("spins", "wrong", "stars"), [(0, 0, 100), (1, 0, 85), (0, 1, 85), (4, 2, 10)]
)
def test_each_spin_and_each_wrong_answer_costs_a_chance_and_15_stars(spins, wrong, stars):
    game = Alone()
    for _ in range(spins):
        game.spin()
    for _ in range(wrong):
        game.solve("no")
    assert game.view.solo.chances == 6 - spins - wrong
    assert game.solve().state.player.total == stars


def test_with_no_chance_left_there_is_no_spin_and_one_last_answer():
    game = Alone(PHRASE, "COMET")
    for _ in range(6):
        game.solve("no")
    with pytest.raises(Refused, match="No chances are left"):
        game.spin()
    seen = game.solve("no").view
    assert (seen.phase, seen.board, seen.player.total) == (Phase.ROUND_OVER, PHRASE, 0)


def test_a_puzzle_that_is_given_up_scores_nothing_and_shows_its_answer():
    game = Alone(PHRASE, "COMET").play("pass")
    assert (game.view.board, game.state.player.total) == (PHRASE, 0)
    assert game.play("next").solve().view.over


def test_an_empty_answer_costs_no_chance():
    with pytest.raises(Refused, match="Type your answer first"):
        Alone().solve(" ")


def test_the_wheel_holds_each_kind_of_help_and_nothing_else():
    assert set(WHEEL) == {Help(1), Help(2), Help(3), Help(0, 1), Help(1, 1), FIRST_TILES}


def test_a_vowel_comes_within_the_first_three_spins():
    assert all(any(help_at(at).vowels for at in pointers(seed, 1)[:3]) for seed in SEEDS)


def test_picks_turn_all_their_tiles():
    game = Alone(first=Help(1, 1)).play("spin").play("pick", letters="e t")
    assert game.view.board == "_ETTE_ __TE T___ _E_E_"


def test_first_tiles_are_turned_with_no_pick():
    assert Alone("¿QUÉ TAL?", first=FIRST_TILES, language="es").spin().view.board == "¿Q__ T__?"


@pytest.mark.parametrize("letters", ["", "T", "TT", "TE", "TRN", "T1"])
def test_only_the_letters_that_the_wheel_gave_may_be_picked(letters):
    with pytest.raises(Refused):
        Alone(first=Help(2)).play("spin").play("pick", letters=letters)


def test_picks_that_hit_nothing_turn_one_tile_anyway():
    game = Alone(first=Help(2)).play("spin").play("pick", letters="QZ")
    assert (game.view.hidden_tiles, game.view.misses) == (18, "QZ")


def test_help_never_turns_the_last_tile():
    game = Alone("TOOT", first=Help(1, 1)).play("spin").play("pick", letters="TO")
    assert game.view.hidden_tiles == 1
    with pytest.raises(Refused, match="never turns the last tile"):
        game.spin()
    assert game.solve().state.player.total == 85


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_spin_helps_and_leaves_a_tile_in_any_language(language):
    letters = LANGUAGES[language].alphabet
    for seed in SEEDS[:10]:
        luck = Random(seed)
        game = Alone("".join(luck.choices(letters, k=9)), seed=seed, language=language)
        while Action.SPIN in (before := game.view).actions:
            assert 1 <= game.spin(luck).view.hidden_tiles < before.hidden_tiles


def test_one_seed_gives_the_same_spins_whatever_else_is_played():
    plain, troubled = Alone(PHRASE, PHRASE).solve(), Alone(PHRASE, PHRASE).spin().play("pass")
    plain.play("next").spin().spin()
    troubled.play("next").solve("no").spin().solve("no").spin()
    assert (plain.view.pointer, plain.view.board) == (troubled.view.pointer, troubled.view.board)
    assert len({tuple(pointers(seed, number)) for seed in "ab" for number in (1, 2)}) == 4


@pytest.mark.parametrize("action", ["undo", "skip", "finish", "call", "buy", "pause", "right"])
def test_there_is_no_undo_no_skip_and_no_move_of_a_table(action):
    with pytest.raises(Refused, match="not part of this kind of game"):
        Alone().spin().play(action)


def test_missed_words_come_round_again_until_they_are_right_and_win_nothing():
    game = Alone("COMET", "NEBULA", until_right=True).play("pass").play("next").solve()
    assert game.play("next").play("pass").play("next").view.board == "_____"
    assert (game.solve("comet").view.over, game.state.player.total) == (True, 100)
