import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.answers import Unplayable, check_answer, tidy
from puzzles.languages import LANGUAGES
from puzzles.marking import matches


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  easy \t does\xa0it\n", "EASY DOES IT"),
        ("don’t — “stop”…", 'DON\'T - "STOP"...'),
        ("cafe\u0301", "CAFÉ"),
        ("Straße", "STRASSE"),
        ("cœur", "COEUR"),
        ("zero\u200bwidth", "ZEROWIDTH"),
    ],
)
def test_an_answer_is_stored_in_plain_capitals(typed, stored):
    assert tidy(typed) == stored


@given(st.text(st.characters(max_codepoint=0x52F)))
def test_tidying_twice_changes_nothing(text):
    assert tidy(tidy(text)) == tidy(text)


@pytest.mark.parametrize(
    ("code", "answer", "attempt", "is_right"),
    [
        ("en", "CAFÉ AU LAIT", "cafe au lait", True),
        ("en", "A CAT'S NINE LIVES", "a cat’s nine lives", True),
        ("en", "A CAT'S NINE LIVES", "acats ninelives", True),
        ("en", "A CAT'S NINE LIVES", "a cat", False),
        ("en", "SALT & PEPPER", "salt and pepper", True),
        ("en", "SALT & PEPPER", "salt pepper", True),
        ("en", "SALT AND PEPPER", "salt pepper", False),
        ("en", "B & ANDY & CO", "b andy and co", True),
        ("en", "ROUTE 66 ROAD-TRIP", "route road trip", True),
        ("en", "EASY", "", False),
        ("es", "PAN & VINO", "pan y vino", True),
        ("es", "AÑO NUEVO", "ano nuevo", False),
        ("es", "¿QUÉ HORA ES?", "que hora es", True),
        ("de", "STRASSE", "Straße", True),
        ("ru", "ЁЛКА", "елка", True),
        ("en", "POTS AND PANS", "pots & pans", True),
        ("en", "POTS AND PANS", "pots&&pans", True),
        ("en", "POTS AND PANS", "pots & and pans", True),
        ("en", "POTS OR PANS", "pots & pans", False),
        ("en", "POTS, PANS", "pots & pans", True),
        ("en", "R & B AND SOUL", "r and b & soul", True),
        ("fr", "SEL ET POIVRE", "sel & poivre", True),
        ("fr", "SEL ET POIVRE", "sel and poivre", False),
        ("ru", "ДЕНЬ И НОЧЬ", "день & ночь", True),
        ("de", "VIEL GLÜCK", "viel glueck", True),
        ("de", "VIEL GLUECK", "viel glück", True),
        ("de", "SCHÖNE ÄPFEL UND ÖL", "schoene äpfel & oel", True),
        ("de", "VIEL GLÜCK", "viel gluck", False),
        ("en", "POTS AND PANS", "ｐｏｔｓ\u3000＆\u3000ＰＡＮＳ", True),
        ("es", "1º DE MAYO", "1º de mayo", True),
    ],
)
def test_an_attempt_is_right_when_its_letters_match(code, answer, attempt, is_right):
    assert matches(attempt, answer, LANGUAGES[code]) is is_right


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("1984", "no letter"),
        ("МОСКВА", "М, which is not in the English alphabet"),
        ("FILL _ IN", "hidden letter"),
        ("CAF\ufffd", "a letter was lost"),
        ("BELL\x07", "control character"),
        ("A" * 27, "word of 27 characters"),
        ("WORD " * 40, "too long for the largest board"),
    ],
)
def test_an_unplayable_answer_is_refused_with_the_reason(answer, reason):
    with pytest.raises(Unplayable, match=reason):
        check_answer(answer, LANGUAGES["en"])
