import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, User

from games.models import BlockedWord, PuzzleList
from puzzles.models import Puzzle
from tests.games.leaderboard.winners import entry, listed
from tests.puzzles.banks import bank_of
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db
MAKERS = {
    "puzzles/bank": lambda text: bank_of(name=text),
    "games/puzzlelist": lambda text: PuzzleList.objects.create(title=text),
    "puzzles/puzzle": lambda text: bank_of("KITE", name=text, category=text),
    "games/blockedword": lambda text: BlockedWord.objects.create(word=text),
    "games/leaderboardentry": lambda text: listed(entry(1, text)),
    "auth/user": User.objects.create_user,
    "auth/group": lambda text: Group.objects.create(name=text),
}


def found(client, path, query):
    return len(soup(client.get(f"/admin/{path}/", {"q": query})).select("#result_list tbody tr"))


def test_every_search_box_is_tried_here():
    searched = [model._meta for model, each in admin.site._registry.items() if each.search_fields]
    assert {f"{meta.app_label}/{meta.model_name}" for meta in searched} == set(MAKERS)


@pytest.mark.parametrize("path", MAKERS)
def test_every_search_box_ignores_accents_and_case(admin_client, path):
    for text in ("Crème", "Праздник"):
        MAKERS[path](text)
    queries = ("creme", "CRÈME", "пРАЗДНИК", "cream")
    assert [found(admin_client, path, query) for query in queries] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("stored", "query", "is_found"),
    [
        ("creme", "cre\u0300me", True),
        ("Ёлка", "елка", True),
        ("Łódź", "lodz", True),
        ("Straße", "strasse", True),
        ("STRASSE", "straße", True),
        ("Cœur", "COEUR", True),
        ("λόγος", "ΛΟΓΟΣ", True),
        ("it’s", "it's", True),
        ("李白", "李", True),
        *((f"a{sign}b", f"a{sign}b", True) for sign in "[]^-*?.\\%_($|"),
        *(("axb", f"a{sign}b", False) for sign in "[]^-*?.\\%_($|"),
    ],
)
def test_a_search_takes_each_spelling_of_a_letter_and_no_sign_as_a_wildcard(
    stored, query, is_found
):
    bank_of("KITE", category=stored).puzzles.update(hint=f"{stored} é")
    assert Puzzle.objects.filter(category__folded_contains=query).exists() is is_found
    assert Puzzle.objects.filter(hint__folded_contains=query).exists() is is_found


def test_answers_and_hints_are_searched_and_the_longest_search_works(admin_client):
    bank_of("CRÈME BRÛLÉE").puzzles.update(hint="Десерт")
    queries = ("brulee creme", "десерт", "o" * 200, "ßœæ" * 66)
    assert [found(admin_client, "puzzles/puzzle", query) for query in queries] == [1, 1, 0, 0]
