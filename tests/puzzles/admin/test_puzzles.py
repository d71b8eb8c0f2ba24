import pytest

from puzzles.models import Puzzle
from tests.puzzles.banks import answers, answers_in, bank_of
from tests.puzzles.pages import resend, soup, words

PUZZLES = "/admin/puzzles/puzzle/"


def listed(client, **query):
    return {cell.get_text() for cell in soup(client.get(PUZZLES, query)).select(".field-answer")}


def act(client, action, bank, **confirmed):
    """On every puzzle of a bank, as "Select all" does."""
    fields = {"action": action, "index": 0, "select_across": 1, "_selected_action": [0]}
    page = client.post(f"{PUZZLES}?bank={bank.pk}", fields, follow=True)
    return resend(client, page, ".puzzles-page", **confirmed) if confirmed else page


def test_puzzles_are_searched_in_any_case_and_filtered_by_bank_and_category(editor):
    toys = bank_of("BOX KITE", "DRUM", name="Toys")
    bank_of("ЁЛКА", name="Праздник", category="Tree", language="ru")
    assert listed(editor, q="kite box") == {"BOX KITE"}
    assert listed(editor, q="ёлка") == listed(editor, category="Tree") == {"ЁЛКА"}
    assert listed(editor, bank=toys.pk) == {"BOX KITE", "DRUM"}
    assert listed(editor, bank="²") == set()
    assert "Thing (2)" in words(editor.get(PUZZLES), "#changelist-filter")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("1984", "no letter to call"),
        ("Москва", "М, which is not in the English alphabet"),
        ("x" * 27, "word of 27 characters, and a row holds 26"),
        (" box  kite", '"Ours" has this answer already, under Thing.'),
    ],
)
def test_a_puzzle_that_cannot_be_saved_explains_itself_once(editor, answer, cause):
    fields = {"bank": bank_of("BOX KITE").pk, "category": "Toy", "answer": answer}
    page = editor.post(f"{PUZZLES}add/", fields)
    assert cause in words(page, ".errorlist")
    assert len(soup(page).select(".errorlist li")) == 1
    assert answers_in("Ours") == ["BOX KITE"]


def test_a_puzzles_form_shows_its_board_and_so_does_an_answer_being_typed(editor):
    puzzle = bank_of("BETTER LATE THAN NEVER").puzzles.get()
    page = editor.get(f"{PUZZLES}{puzzle.pk}/change/")
    assert words(page, "#board-preview .tiles div") == "BETTERLATE THANNEVER"
    assert words(editor.post(f"{PUZZLES}board/", {"answer": "<b>x"}), ".tiles") == "<B>X"
    assert "no letter" in words(editor.post(f"{PUZZLES}board/", {"answer": "1"}), ".errornote")


def test_an_imported_puzzle_stays_in_sight_when_its_form_gives_it_another_bank(editor):
    bank_of("KITE", edition=3).puzzles.update(edition=3)
    fields = {"bank": bank_of(name="Toys").pk, "category": "Toy", "answer": "box kite"}
    editor.post(f"{PUZZLES}{Puzzle.objects.get().pk}/change/", fields)
    assert answers_in("Toys") == ["BOX KITE"]


def test_a_whole_bank_of_puzzles_is_switched_off_and_on(editor):
    bank, other = bank_of(*answers(500)), bank_of("KITE", name="Toys")
    assert "Switched off 500 puzzles." in words(act(editor, "switch_off", bank))
    assert Puzzle.objects.get(is_active=True).bank == other
    assert "Switched on 500 puzzles." in words(act(editor, "switch_on", bank))


def test_puzzles_are_copied_to_a_new_bank_in_their_language(editor):
    act(editor, "copy", bank_of("ЁЛКА", language="ru"), confirm="1", name="Copy")
    assert answers_in("Ours") == answers_in("Copy") == ["ЁЛКА"]


def test_a_move_leaves_behind_what_the_other_bank_has_and_says_so(editor):
    ours, toys = bank_of("KITE", "DRUM"), bank_of("DRUM", name="Toys")
    fields = {"action": "move", "select_across": 1, "_selected_action": [0], "confirm": 1}
    page = editor.post(f"{PUZZLES}?bank={ours.pk}", fields | {"bank": toys.pk}, follow=True)
    assert 'Moved 1 puzzle to "Toys". Left 1 puzzle alone' in words(page, ".messagelist li")
    assert (answers_in("Ours"), answers_in("Toys")) == (["DRUM"], ["DRUM", "KITE"])


def test_a_move_to_the_same_bank_or_another_alphabet_loses_nothing(editor):
    ours, _ = bank_of("KITE"), bank_of(name="Russian", language="ru")
    act(editor, "move", ours, confirm="1", name="ours")
    assert "Russian alphabet" in words(act(editor, "move", ours, confirm="1", name="Russian"))
    assert answers_in("Ours") == ["KITE"]


def test_deleting_asks_first_in_a_short_page_and_takes_only_the_selection(editor):
    bank, _ = bank_of(*answers(1200)), bank_of("KITE", name="Toys")
    assert "and 1,190 more" in words(act(editor, "delete_selected", bank))
    assert Puzzle.objects.count() == 1201
    act(editor, "delete_selected", bank, confirm="1")
    assert Puzzle.objects.get().answer == "KITE"


def test_a_puzzle_holds_nothing_that_hides_or_reverses_its_text(editor):
    fields = {"category": "To\u202ey", "answer": "ki\u202ete", "hint": "\u3164"}
    editor.post(f"{PUZZLES}add/", fields | {"bank": bank_of().pk})
    assert Puzzle.objects.values_list("category", "answer", "hint").get() == ("Toy", "KITE", "")


def test_a_move_that_moves_nothing_is_no_success(editor):
    page = act(editor, "move", bank_of("KITE"), confirm="1", name="Ours")
    assert not soup(page).select(".messagelist .success")


def test_the_page_objects_to_a_new_name_beside_a_chosen_bank(editor):
    ours, toys = bank_of("KITE"), bank_of(name="Toys")
    page = resend(
        editor, act(editor, "move", ours), ".puzzles-page", confirm="1", bank=toys.pk, name="New"
    )
    assert "or clear this name" in words(page, ".field-name .errorlist")
    assert answers_in("Ours") == ["KITE"]


@pytest.mark.parametrize(
    ("code", "typed", "stored"), [("tr", "iki kız", "İKİ KIZ"), ("da", "æbler", "ÆBLER")]
)
def test_an_answers_capitals_follow_its_banks_language(admin_client, code, typed, stored):
    fields = {"bank": bank_of(language=code).pk, "category": "Thing", "answer": typed}
    admin_client.post(f"{PUZZLES}add/", fields)
    assert answers_in("Ours") == [stored]
