import json

import pytest

from puzzles.builtin import add_builtin_banks
from puzzles.models import Bank, Puzzle
from puzzles.services import delete_bank
from tests.puzzles.banks import answers_in, bank_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def ship(tmp_path):
    def release(*answers):
        puzzles = [{"category": "Thing", "answer": answer} for answer in answers]
        bank = {"format": 1, "name": "Kids", "language": "en", "puzzles": puzzles}
        (tmp_path / "kids.json").write_text(json.dumps(bank))
        return add_builtin_banks(tmp_path)

    return release


def test_the_real_banks_are_added_once_with_general_first():
    assert add_builtin_banks() == Puzzle.objects.count() > 1500
    assert add_builtin_banks() == 0
    assert Bank.objects.public().first().name == "General"


def test_an_upgrade_adds_new_puzzles_without_undoing_edits_or_deletions(ship):
    ship("KITE", "YOYO", "DRUM")
    Puzzle.objects.filter(answer="KITE").update(answer="BOX KITE")
    Puzzle.objects.filter(answer="YOYO").delete()
    Puzzle.objects.filter(answer="DRUM").update(is_active=False)
    Bank.objects.update(name="Little ones")

    assert ship("KITE", "YOYO", "DRUM", "SLED") == 1
    assert answers_in("Little ones") == ["BOX KITE", "DRUM", "SLED"]
    assert not Puzzle.objects.get(answer="DRUM").is_active


def test_a_deleted_bank_stays_deleted_after_an_upgrade(ship):
    ship("KITE")
    delete_bank(Bank.objects.get())
    assert ship("KITE", "SLED") == 0
    assert not Bank.objects.exists()


def test_a_bank_that_was_given_another_language_gets_no_more_puzzles(ship):
    ship("KITE")
    Bank.objects.update(language="el")
    assert ship("KITE", "SLED") == 0


def test_an_upgrade_does_not_double_a_puzzle_that_the_admin_thought_of_first(ship):
    ship("KITE")
    Puzzle.objects.create(bank=Bank.objects.get(), category="Winter", answer="sled")
    assert ship("KITE", "SLED") == 0


def test_a_new_built_in_bank_leaves_an_admins_bank_of_that_name_alone(ship):
    bank_of("MINE", name="kids")
    ship("KITE")
    assert (answers_in("kids"), answers_in("Kids (built-in)")) == (["MINE"], ["KITE"])


def test_renaming_a_built_in_bank_leaves_its_categories(db):
    add_builtin_banks()
    bank = Bank.objects.get(name="General")
    for bank.name in ("Phrase", "Mixed"):
        bank.save()
    assert bank.puzzles.filter(category="Phrase").exists()
