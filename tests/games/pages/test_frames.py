from contextlib import suppress
from dataclasses import replace
from random import Random

from bs4 import BeautifulSoup
from hypothesis import given, settings

from games.rules import SHOW, Puzzle, Refused
from games.rules.state import Mode
from games.rules.wedges import Kind
from games.stage import Screen, screen_of
from games.stage.commentary import commentary
from games.stage.frame import frame, may_change_the_wheel
from tests.games.rules.chance import eventful_move, legal_move, seeds, tables
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


def screen_at(table):
    on_phones = (False,) * len(table.state.players)
    return Screen("game", 1, table.view, tuple(table.events), False, on_phones, None)


def part(table, name):
    return BeautifulSoup(frame(screen_at(table))[name], "html.parser")


@settings(max_examples=40)
@given(tables(), seeds)
def test_every_move_is_told_and_a_reply_leaves_out_only_a_wheel_that_is_unchanged(table, seed):
    rng = Random(seed)
    for _ in range(60):
        if table.state.over:
            break
        wheel, before = table.view.wheel, table.state
        with suppress(Refused):
            table.make(legal_move(table.view, table.state.round.puzzle.answer, rng))
            assert may_change_the_wheel(screen_at(table)) or table.view.wheel == wheel
            told = commentary(table.events, table.view)
            the_prompt_says = table.phase in ("choosing", "won", "quit") or table.view.paused
            assert told or table.state == before or the_prompt_says


def test_hits_and_misses_are_told_apart():
    keys = part(Table().spin(600).call("T").buy("O"), "keys")
    assert [(key.text, key["title"]) for key in keys.select("[title]")] == [
        ("O", "Miss"),
        ("T", "Hit"),
    ]


def test_digits_and_punctuation_show_from_the_start():
    board = part(Table("ROUTE 66 ROAD-TRIP"), "board")
    assert "".join(tile.text or "_" for tile in board.select(".tile")) == "_____66____-____"


def test_the_game_says_when_only_free_vowels_are_left():
    table = Table("TEA", vowel_price=1000).spin(600).call("T")
    assert "Only vowels are left, and they are free." in part(table, "status").text
    assert part(table, "controls").select_one("#do-spin").has_attr("disabled")


def test_the_game_says_when_no_vowels_are_left():
    assert "No vowels are left." in part(Table("TAT", scores=[100]).buy("A"), "status").text


def test_the_keys_and_the_board_are_in_the_banks_language():
    table = Table("ЁЛКА", language="ru", scores=[100]).buy("Е")
    assert part(table, "keys").select_one("#keys")["lang"] == "ru"
    assert [letter.text for letter in part(table, "board").select(".unseen [lang=ru]")] == ["Ё"]


def test_a_wrong_answer_stays_text():
    status = part(Table().solve("<img src=x> & co"), "status")
    assert "“<img src=x> & co”" in status.text


def test_a_category_that_is_a_question_gets_no_full_stop():
    table = Table()
    asked = replace(table.state.round, puzzle=Puzzle("What Are You Doing?", "RUNNING"))
    table.state = table.state.with_round(asked)
    assert "Round 1 of 4: What Are You Doing? Player 1" in part(table, "status").text


def said(table):
    return commentary(table.events, table.view)


def test_a_solve_says_where_the_rest_of_the_money_came_from_and_whose_was_lost():
    table = Table(rules=SHOW, scores=[0, 600]).spin(Kind.GIFT).call("B").solve()
    assert said(table) == (
        "Player 1 solved it, and banked $1,500! That includes the Gift ($1,000). "
        "Player 2 lost $600."
    )
    assert said(Table(minimum=1000, currency="points", scores=[1, 1, 2]).solve()) == (
        "Player 1 solved it, and banked 1,000 points! That is the minimum for a solve. "
        "The others lost 3 points."
    )


def test_a_game_for_points_or_euros_never_shows_a_dollar_sign():
    for currency in ("points", "euros"):
        table, rng = Table(rules=SHOW, wheels=(5,), rounds=2, currency=currency), Random(1)
        while not table.state.over:
            with suppress(Refused):
                table.make(eventful_move(table, rng))
            assert "$" not in "".join(frame(screen_at(table)).values())


def test_a_shared_win_names_everyone():
    table = Table("ONE", listed=True, rounds=1, totals=[500, 0, 500]).solve().next().play("skip")
    assert "shared, with $500 each: Player 1, Player 3!" in part(table, "status").text
    assert len(part(table, "scoreboard").select("[aria-current]")) == 2


def test_a_correction_that_comes_too_late_to_choose_the_finalist_says_so():
    table = Table(mode=Mode.HOSTED, totals=[500]).to_bonus().next()
    assert "undo its start" not in said(table.play("set_total", seat=1, amount=500))
    assert "undo its start" in said(table.play("set_total", seat=1, amount=501))


def test_a_lists_title_is_not_repeated_as_a_category_and_the_hint_takes_its_place(db):
    table = Table()
    table.state = table.state.with_round(
        replace(table.state.round, puzzle=Puzzle("Week 3", "COMET", "It has a tail"))
    )
    parts = frame(screen_of(SavedTable.of(table, title="Week 3").game))
    assert "Week 3" not in "".join(parts.values())
    assert "<strong>It has a tail</strong>" in parts["clue"]
