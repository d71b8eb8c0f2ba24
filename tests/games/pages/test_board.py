"""The board's two layouts, and what the stage is told about a spin."""

import re

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from hypothesis import given
from hypothesis import strategies as st

from games.rules import SHOW
from games.rules.wedges import Kind
from games.stage.board import board
from games.stage.cues import Moment, call_out
from tests.games.rules.table import Table

SHEET = (settings.ASSETS_DIR / "static/css/stage/board.css").read_text()


def drawn(text, on_a_phone=False):
    """Its rows as the style sheet lays them out, with a space for each empty cell."""
    page = BeautifulSoup(board(text, "en"), "html.parser")
    sized, empty = ("#board", "u") if on_a_phone else (".tiles", "i")
    classes = " ".join(page.select_one(sized)["class"])
    width, rows = map(int, re.search(r"cols-(\d+) rows-(\d+)", classes).groups())
    assert f".cols-{width} " in SHEET
    assert f".rows-{rows} " in SHEET
    cells = "".join(cell.text or " " for cell in page.select(f".tile, .tiles > {empty}"))
    assert len(cells) == width * rows
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def test_a_short_puzzle_leaves_the_standard_board_for_larger_tiles():
    assert drawn("PLANET") == ["PLANET"]
    assert drawn("PIECE OF CAKE") == ["PIECE  ", "OF CAKE"]
    assert [len(row) for row in drawn("BETTER LATE THAN NEVER")] == [14] * 4


def test_a_phone_wraps_a_puzzle_anew():
    assert drawn("BETTER LATE THAN NEVER", on_a_phone=True) == [
        "BETTER   ",
        "LATE THAN",
        "NEVER    ",
    ]


@given(st.lists(st.text("AB", min_size=1, max_size=26), min_size=1, max_size=6))
def test_both_layouts_keep_each_word_whole_and_in_order(words):
    for on_a_phone in (False, True):
        assert " ".join(drawn(" ".join(words), on_a_phone)).split() == words


@pytest.mark.parametrize(
    ("target", "notch", "words"),
    [(900, 3, "$900"), (Kind.MILLION, 3, "Million"), (Kind.MILLION, 0, "Bankrupt")],
)
def test_the_call_out_names_what_the_pointer_is_on(target, notch, words):
    table = Table(rules=SHOW).spin(target, notch)
    assert call_out(table.events, "dollars").title == words


def test_an_envelope_is_called_out_without_its_award():
    table = Table(rules=SHOW).to_bonus().spin()
    assert call_out(table.events, "dollars") == Moment(look="", title="Sealed!")
