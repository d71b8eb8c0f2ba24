import pytest

from puzzles.batches import BATCH
from puzzles.importing import Entry
from puzzles.models import Bank, Puzzle
from puzzles.services import NotStored, delete_bank, store
from tests.puzzles.banks import answers, answers_in, bank_of

pytestmark = pytest.mark.django_db
MANY = [Entry(answer) for answer in answers(2 * BATCH + 1)]


def cut_off(done, total):
    raise KeyboardInterrupt


def test_a_puzzle_with_no_category_takes_the_banks_name():
    store("Week 3", "en", [Entry("BECAUSE"), Entry("SOUP", "Food")])
    assert [each.category for each in Puzzle.objects.order_by("pk")] == ["Week 3", "Food"]


def test_an_import_can_be_repeated_without_doubling():
    store("Ours", "en", MANY[:5])
    assert store("ours", "en", MANY[:7]).added == MANY[5:7]
    assert answers_in("Ours") == answers(7)


def test_nothing_shows_until_the_last_batch_is_written():
    bank, seen = bank_of("OLD"), []
    store("Ours", "en", MANY, lambda done, total: seen.append((done, bank.puzzles.count())))
    assert seen == [(BATCH, 1), (2 * BATCH, 1), (len(MANY), 1)]
    assert bank.puzzles.count() == len(MANY) + 1


def test_a_cut_off_first_import_leaves_no_bank_and_can_be_run_again():
    with pytest.raises(KeyboardInterrupt):
        store("Ours", "en", MANY, cut_off)
    assert not Bank.objects.published().exists()
    assert len(store("Ours", "en", MANY).added) == Puzzle.objects.count() == len(MANY)


def test_a_later_import_does_not_publish_what_a_cut_off_one_left_behind():
    bank_of("OLD")
    with pytest.raises(KeyboardInterrupt):
        store("Ours", "en", MANY, cut_off)
    store("Ours", "en", [Entry("NEW")])
    assert answers_in("Ours") == ["OLD", "NEW"]


def test_an_editor_can_add_an_answer_that_a_cut_off_import_left_behind():
    bank = bank_of()
    with pytest.raises(KeyboardInterrupt):
        store("Ours", "en", MANY, cut_off)
    Puzzle.objects.create(bank=bank, category="Thing", answer=MANY[0].answer)
    assert answers_in("Ours") == [MANY[0].answer]


def test_of_two_imports_into_one_bank_the_later_wins_and_the_earlier_says_so():
    with pytest.raises(NotStored, match="taken over by another import"):
        store("Ours", "en", MANY, lambda done, total: store("Ours", "en", [Entry("LATER")]))
    assert answers_in("Ours") == ["LATER"]


def test_an_import_into_a_bank_deleted_meanwhile_leaves_nothing():
    bank = bank_of("OLD")
    with pytest.raises(NotStored, match="deleted"):
        store("Ours", "en", MANY, lambda done, total: delete_bank(bank))
    assert not Puzzle.with_unpublished.exists()


def test_a_bank_keeps_its_language():
    bank_of("OLD")
    with pytest.raises(NotStored, match="is in English, not Russian"):
        store("Ours", "ru", [Entry("ЁЛКА")])


def labels():
    return list(Puzzle.objects.order_by("pk").values_list("category", "hint"))


def test_an_import_says_which_puzzles_differ_and_changes_them_only_if_asked():
    store("Ours", "en", [Entry("KITE", "Toy", "It flys"), Entry("DRUM", "Toy", "Loud")])
    again = [Entry("KITE", "Toy", "It flies"), Entry("DRUM", "Toy", "Loud")]
    assert store("Ours", "en", again).differing == [("KITE", "Toy", "It flys", "Toy", "It flies")]
    assert labels() == [("Toy", "It flys"), ("Toy", "Loud")]
    store("Ours", "en", again, update=True)
    assert labels() == [("Toy", "It flies"), ("Toy", "Loud")]


def test_an_update_never_blanks_a_category_or_a_hint():
    store("Ours", "en", [Entry(answer, "Toy", "Old") for answer in ("KITE", "DRUM", "SLED")])
    again = [Entry("KITE", "", "New"), Entry("DRUM", "Music"), Entry("SLED")]
    assert len(store("Ours", "en", again, update=True).differing) == 2
    assert labels() == [("Toy", "New"), ("Music", "Old"), ("Toy", "Old")]


def test_a_cut_off_update_changes_nothing():
    bank_of("OLD")
    with pytest.raises(KeyboardInterrupt):
        store("Ours", "en", [Entry("OLD", "Age"), *MANY], cut_off, update=True)
    assert labels() == [("Thing", "")]


def test_switches_are_for_a_new_bank_only():
    store("Ours", "en", [Entry("KITE")], is_active=False)
    store("Ours", "en", [Entry("DRUM")])
    assert Bank.objects.values_list("is_active", "open_to_hosts").get() == (False, False)


def test_only_puzzles_with_no_category_follow_their_bank_through_renames():
    bank = store("Toys", "en", [Entry("KITE"), Entry("DRUM", "Toys"), Entry("SLED")]).bank
    store("Toys", "en", [Entry("KITE", "", "It flies"), Entry("SLED", "Week 1")], update=True)
    for bank.name in ("Week 1", "Week 2"):
        bank.save()
    assert [category for category, _ in labels()] == ["Week 2", "Toys", "Week 1"]


def test_a_bank_with_nothing_to_draw_is_empty():
    full, _ = bank_of("KITE", "DRUM"), bank_of(name="None")
    bank_of("SLED", name="Off").puzzles.update(is_active=False)
    bank_of("BALL", name="Unpublished").puzzles.update(edition=1)
    assert list(Bank.objects.public().not_empty()) == [full]
