import pytest

from puzzles.languages import LANGUAGES
from puzzles.marking import Mark, mark


def marks(code, answer, attempts, **options):
    return {mark(attempt, answer, LANGUAGES[code], **options) for attempt in attempts.split(", ")}


@pytest.mark.parametrize(
    ("code", "answer", "right", "not_right"),
    [
        ("en", "(TO) BORROW", "borrow, to borrow, (to) borrow", "to, lend"),
        ("en", "(TO) LOOK [STH] UP", "look up, to look up, look sth up", "look, to sth"),
        ("en", "COLO(U)R", "color, colour", "colo"),
        ("en", "(ASIDE)", "aside", "1"),
        ("en", "COLOUR/COLOR", "colour, color, colour/color", "col"),
        ("en", "WALK / GO", "walk, go", "wago"),
        ("en", "HE/SHE IS TALL", "he is tall, she is tall", "he, she, is tall"),
        ("en", "ICE CREAM/GELATO", "ice cream, gelato", "ice, cream"),
        ("en", "OPEN 24/7", "open, open 24/7", "7"),
        ("es", "CANSADO/A", "cansado, cansada, cansado/a", "a, cansad, cansaa"),
        ("es", "PROFESOR/A", "profesor, profesora", "a, profesoa, profesa"),
        ("es", "ALTO/A/OS/AS", "alto, alta, altos, altas", "a, os, as"),
        ("es", "EL/LA ESTUDIANTE", "el estudiante, la estudiante", "el, la, estudiante"),
        ("es", "EL GATO / LA GATA", "el gato, la gata", "la gato, gata"),
        ("es", "ESTOY CANSADO/A HOY", "estoy cansada hoy", "a hoy, estoy cansado"),
        ("fr", "HEUREUX/EUSE", "heureux, heureuse", "euse"),
        ("fr", "ACTEUR/TRICE", "acteur, actrice", "trice"),
        ("fr", "BLANC/-CHE", "blanc, blanche", "che"),
        ("de", "LEHRER/IN", "lehrer, lehrerin", "in"),
        ("el", "ΚΑΛΟΣ/Η", "καλός, καλή", "η"),
    ],
)
def test_brackets_may_be_left_out_and_any_form_of_a_slash_is_right(code, answer, right, not_right):
    assert marks(code, answer, right) == {Mark.RIGHT}
    assert Mark.RIGHT not in marks(code, answer, not_right)


@pytest.mark.parametrize(
    ("code", "answer", "bare"),
    [("es", "EL GATO", "gato"), ("fr", "L'EAU", "eau"), ("es", "EL/LA JOVEN", "joven")],
)
def test_a_leading_article_may_be_left_out_only_where_it_is_optional(code, answer, bare):
    assert marks(code, answer, f"{bare}, {answer}", optional_article=True) == {Mark.RIGHT}
    assert Mark.RIGHT not in marks(code, answer, bare)


@pytest.mark.parametrize("answer", ["LE CHAT", "(LE) CHAT"])
@pytest.mark.parametrize("optional", [True, False])
def test_a_wrong_article_is_always_wrong(answer, optional):
    assert marks("fr", answer, "la chat, un chat, le", optional_article=optional) == {Mark.WRONG}


def test_accents_count_only_where_they_are_set_to():
    assert marks("fr", "ÉLÈVE", "eleve, élève") == {Mark.RIGHT}
    assert marks("fr", "ÉLÈVE", "élève, e\u0301le\u0300ve", accents_count=True) == {Mark.RIGHT}
    assert marks("fr", "ÉLÈVE", "eleve, éléve", accents_count=True) == {Mark.ALMOST}
    assert marks("de", "GLÜCK", "glueck", accents_count=True) == {Mark.RIGHT}


def test_one_wrong_missing_or_extra_letter_is_almost():
    assert marks("en", "(A) COMET", "comit, a comit, coet, comets") == {Mark.ALMOST}
    assert marks("en", "COMET", "camit, com, planet") == {Mark.WRONG}
    assert marks("en", "OX", "ax") == {Mark.WRONG}


def test_an_answer_full_of_brackets_and_slashes_is_still_right_as_it_is_written():
    answer = "(A) B/C " * 19
    assert marks("en", answer, answer) == {Mark.RIGHT}
    assert marks("en", answer, "d" * 300) == {Mark.WRONG}
