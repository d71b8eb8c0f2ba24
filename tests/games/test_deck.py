from dataclasses import replace

import pytest

from games import models
from games.play import deck
from games.rules import CLASSIC, SHOW, Phase
from games.rules.rulebook import RoundKind
from puzzles.models import Bank
from puzzles.services import delete_bank
from tests.games.saved_table import BROWSER, SavedTable, new_bank, new_list

pytestmark = pytest.mark.django_db


def answers_played(table):
    return list(models.Round.objects.filter(game=table.game.id).values_list("answer", flat=True))


def whole_game(bank, **table):
    """The answers of its four rounds and its bonus round."""
    played = SavedTable.start(bank, wheels=(4,), **table).spin(600).call("Q")
    return answers_played(played.to_bonus().pass_turn())


def test_a_bank_just_large_enough_gives_each_puzzle_once():
    bank = new_bank(5)
    assert sorted(whole_game(bank)) == sorted(bank.puzzles.values_list("answer", flat=True))


@pytest.mark.parametrize(("has", "rounds"), [(0, 4), (4, 4), (1, 1), (8, 8)])
def test_a_bank_too_small_is_refused_with_both_numbers(has, rounds):
    with pytest.raises(deck.TooFewPuzzles) as refused:
        SavedTable.start(new_bank(has), rounds=rounds)
    assert (refused.value.has, refused.value.needs) == (has, rounds + 1)
    assert str(refused.value) == f"This game needs {rounds + 1} puzzles, and the bank has {has}."
    assert not models.Game.objects.exists()


def test_puzzles_switched_off_or_of_another_bank_do_not_count():
    bank, _ = new_bank(6), new_bank(20, name="Another")
    bank.puzzles.filter(answer__in=["QUICK FOX 0", "QUICK FOX 1"]).update(is_active=False)
    with pytest.raises(deck.TooFewPuzzles, match="has 4"):
        SavedTable.start(bank)


def test_any_puzzle_can_come_first_or_be_the_bonus():
    bank = new_bank(6)
    deals = [deck.deal(bank, CLASSIC, BROWSER) for _ in range(150)]
    assert len({dealt[0] for dealt, _ in deals}) == len({bonus for _, bonus in deals}) == 6


def test_puzzles_played_lately_come_last_the_oldest_first():
    bank = new_bank(15)
    first, second, third = (whole_game(bank) for _ in range(3))
    assert len({*first, *second, *third}) == 15
    assert set(whole_game(bank)) == set(first)
    assert set(whole_game(bank)) == set(second)


def test_another_browsers_games_hold_nothing_back():
    bank = new_bank(10)
    theirs = set(whole_game(bank, browser="another browser"))
    dealt = {deck.deal(bank, CLASSIC, BROWSER)[1].answer for _ in range(40)}
    assert dealt & theirs


def test_puzzles_dealt_but_never_seen_are_not_held_back():
    bank = new_bank(6)
    seen = SavedTable.start(bank).play("quit").answer
    for _ in range(10):
        dealt, bonus = deck.deal(bank, CLASSIC, BROWSER)
        assert seen not in {puzzle.answer for puzzle in [*dealt, bonus]}


def test_the_show_bonus_is_a_puzzle_that_the_given_letters_do_not_finish():
    bank = new_bank(["LETTERS", "STREET", "TENNESSEE", "RENTER", "JUKEBOX"])
    assert {deck.deal(bank, SHOW, BROWSER)[1].answer for _ in range(20)} == {"JUKEBOX"}


def test_skips_use_up_the_bank_and_then_the_puzzle_played_longest_ago_comes_back():
    table = SavedTable.start(new_bank(8))
    for _ in range(13):
        table.play("skip")
    played = answers_played(table)
    assert len({*played[:7], table.state.bonus_puzzle.answer}) == 8
    assert played[7:] == played[:7]


@pytest.mark.parametrize(("size", "is_new"), [(6, True), (5, False)])
def test_a_tie_break_gets_a_new_puzzle_or_else_the_first_again(size, is_new):
    table = SavedTable.start(new_bank(size))
    for _ in range(4):
        table.solve().next()
    assert table.view.round_kind is RoundKind.TIE_BREAK
    *earlier, tie_break = answers_played(table)
    assert tie_break not in [*earlier[1:], table.state.bonus_puzzle.answer]
    assert (tie_break != earlier[0]) is is_new


def test_a_skip_too_takes_a_puzzle_played_lately_last():
    bank = new_bank(11)
    lately = set(whole_game(bank))
    table = SavedTable.start(bank, rounds=1)
    for _ in range(4):
        table.play("skip")
    assert lately.isdisjoint(answers_played(table))
    assert table.play("skip").answer in lately


CHANGES = {
    "puzzles edited": lambda bank: bank.puzzles.update(category="Edited", hint="Edited"),
    "puzzles deleted": lambda bank: bank.puzzles.all().delete(),
    "puzzles switched off": lambda bank: bank.puzzles.update(is_active=False),
    "bank renamed": lambda bank: Bank.objects.update(name="Renamed", is_active=False),
    "bank deleted": delete_bank,
    "language changed": lambda bank: Bank.objects.update(language="ru"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_game_plays_to_its_end_whatever_happens_to_its_bank(change):
    bank = new_bank(10)
    table = SavedTable.start(bank)
    before = table.state
    CHANGES[change](bank)
    assert table.look().state == before
    assert table.play("skip").to_bonus().pass_turn().phase is Phase.WON
    assert table.state.round.puzzle == before.bonus_puzzle
    assert models.LeaderboardEntry.objects.get().bank_name == "Phrases"


def test_a_bank_that_changed_its_language_deals_no_more_to_the_game():
    bank = new_bank(2)
    table = SavedTable.start(bank, rounds=1)
    Bank.objects.update(language="ru")
    bank.puzzles.create(category="Вещь", answer="ЁЛКА")
    assert table.play("skip").answer != "ЁЛКА"


def test_deleting_a_bank_leaves_its_winners_listed():
    bank = new_bank(5)
    whole_game(bank)
    delete_bank(bank)
    assert models.LeaderboardEntry.objects.get().bank_name == "Phrases"


NUMBERS = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX"]


def dealt(bank, bonus_answer="", **rules):
    puzzles, bonus = deck.deal(bank, replace(CLASSIC, **rules), BROWSER, bonus_answer)
    return [puzzle.answer for puzzle in puzzles], bonus.answer


@pytest.mark.parametrize(
    ("options", "answers", "bonus"),
    [
        ({}, "ONE TWO FOUR FIVE SIX", "THREE"),
        ({"bonus_answer": "ONE"}, "TWO THREE FOUR FIVE SIX", "ONE"),
        ({"bonus": False}, "ONE TWO THREE FOUR FIVE SIX", ""),
    ],
)
def test_in_listed_order_the_bonus_is_the_chosen_puzzle_or_the_next(options, answers, bonus):
    assert dealt(new_bank(NUMBERS), listed=True, rounds=2, **options) == (answers.split(), bonus)


def test_a_shuffled_list_keeps_its_chosen_bonus_puzzle():
    listed = deck.ListDeck.of(new_list(NUMBERS))
    assert {dealt(listed, "FOUR")[1] for _ in range(10)} == {"FOUR"}


def test_a_shuffled_list_deals_last_what_this_browser_played_last():
    listed = deck.ListDeck.of(new_list(NUMBERS))
    played = [SavedTable.start(listed, rounds=1, bonus=False).answer for _ in NUMBERS]
    assert sorted(played) == sorted(NUMBERS)
    assert dealt(listed, bonus=False) == (played, "")


def test_with_no_bonus_round_one_puzzle_is_a_game():
    assert dealt(new_bank(["ONE"]), rounds=1, bonus=False) == (["ONE"], "")


def test_no_edit_to_a_list_reaches_a_game_under_way():
    table = SavedTable.start(deck.ListDeck.of(new_list(NUMBERS)), rounds=1)
    added = {"id": "9", "answer": "ADDED LATER", "category": "", "hint": ""}
    models.PuzzleList.objects.update(rows=[added])
    for _ in range(8):
        table.play("skip")
    assert {*answers_played(table), table.state.bonus_puzzle.answer} == set(NUMBERS)
