"""The stage's line: short, varied, and still saying what happened and who does what."""

import pytest

from games.rules import SHOW
from games.rules.events import MoneyCorrected
from games.rules.wedges import Kind
from games.stage.commentary_variants import what_happened, what_now
from tests.games.rules.table import Table


def lines(table):
    """Every wording of the last move."""
    said = (table.events, table.view)
    return {f"{what_happened(*said, n)} {what_now(*said, n)}" for n in range(6)}


@pytest.mark.parametrize(
    ("table", "facts"),
    [
        (Table().spin(600), ["$600", "Player 1: call a consonant"]),
        (Table().spin(600).call("B"), ["1 B", "$600", "Player 1: spin, buy a vowel or solve"]),
        (Table().spin(600).call("R"), ["2 R’s", "$1,200", "Player 1"]),
        (Table().spin(600).call("Z"), [" Z", "Player 1", "Player 2: spin or solve"]),
        (Table(scores=[100]).buy("A"), ["2 A’s", "Player 1: spin or solve"]),
        (Table(scores=[900, 500]).spin(Kind.BANKRUPT), ["1 lost $900", "2: spin, buy a vowel"]),
        (Table().solve("100% no"), ["“100% no” is wrong", "Player 1", "Player 2: spin"]),
        (Table(scores=[700, 50]).solve(), ["Player 1", "banked $700", "next round"]),
    ],
)
def test_every_wording_is_short_and_has_the_facts(table, facts):
    assert len(lines(table)) >= 3
    for line in lines(table):
        assert [fact for fact in facts if fact not in line] == []
        assert len(line) <= 90


def test_only_the_wheels_top_amount_is_called_that():
    table = Table(rules=SHOW)
    amounts = sorted({w.dollars for w in table.state.round.wheel if w.kind is Kind.DOLLARS})
    assert all("the top amount" in line for line in lines(table.spin(amounts[-1])))
    assert not any("top" in line for line in lines(Table(rules=SHOW).spin(amounts[-2])))


def test_correcting_another_player_is_not_said_to_pass_the_turn():
    assert what_now([MoneyCorrected(2)], Table().view, 0) == "Player 1: spin or solve."


def test_a_reply_and_a_fresh_page_have_one_line_and_scripts_keep_the_plain_one(show):
    game = show(Table().spin(600))
    assert "No Z in this one, Player 1." in game.move("call", letter="Z").text
    assert "No Z in this one, Player 1." in game.page().select_one("#status").text
    assert game.state["status"] == "Player 1 called Z: not there. Player 2: spin or solve."
