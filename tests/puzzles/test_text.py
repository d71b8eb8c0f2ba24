import pytest

from puzzles.text import visible_line


@pytest.mark.parametrize("text", ["\u3164", "\u2800 \uffa0", "\u200d", "\u202e", "\ufe0f", "\0"])
def test_text_that_draws_nothing_is_empty(text):
    assert visible_line(text) == ""


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Food\u202e & drink", "Food & drink"),
        ("\u2067An\u00adn\u200f", "Ann"),
        ("Ann\u3164\u3164Lee\n", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
    ],
)
def test_what_hides_or_reverses_text_is_taken_out(typed, shown):
    assert visible_line(typed) == shown


@pytest.mark.parametrize("text", ["👩‍👩‍👧", "❤️", "می‌خواهم", "李", "שלום"])
def test_emoji_and_other_scripts_stay_whole(text):
    assert visible_line(text) == text
