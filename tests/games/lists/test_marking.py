"""How a list's answers are marked in its games."""

import pytest

from games.models import PuzzleList
from tests.games.lists.teacher import Teacher
from tests.games.pages.conftest import Screen

pytestmark = pytest.mark.django_db


def is_taken(teacher, game, attempt):
    screen = Screen(teacher.client, game.id)
    assert screen.move("solve", answer=attempt).status_code == 200
    return screen.state["phase"] == "round_over"


def with_first_answer(answer):
    teacher = Teacher("apple\nbanana\ncherry")
    saved = teacher.saved
    saved.rows[0]["answer"] = answer
    saved.settings |= {"language": "es", "order": "listed"}
    saved.save()
    return teacher


@pytest.mark.parametrize(
    ("answer", "attempt", "settings", "is_right"),
    [
        ("(to) borrow", "borrow", {}, True),
        ("cansado/a", "cansada", {}, True),
        ("cansado/a", "a", {}, False),
        ("el gato", "gato", {}, True),
        ("el gato", "la gato", {}, False),
        ("el gato", "gato", {"optional_article": ""}, False),
        ("el árbol", "el arbol", {}, True),
        ("el árbol", "el arbol", {"accents_count": "on"}, False),
        ("el árbol", "árbol", {"accents_count": "on"}, True),
    ],
)
def test_a_new_list_is_marked_as_its_game_tab_says(answer, attempt, settings, is_right):
    teacher = with_first_answer(answer)
    assert is_taken(teacher, teacher.start(**settings), attempt) is is_right


def test_a_stored_list_still_needs_its_articles():
    teacher = with_first_answer("el gato")
    PuzzleList.objects.update(settings={"language": "es", "order": "listed"})
    assert not is_taken(teacher, teacher.start(), "gato")


def test_a_game_under_way_keeps_its_marking():
    teacher = with_first_answer("el gato")
    game = teacher.start()
    teacher.start(optional_article="")
    assert is_taken(teacher, game, "gato")
