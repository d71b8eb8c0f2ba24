import pytest

from puzzles.models import Bank


@pytest.mark.parametrize(("name", "typed"), [("Food", "fOOD"), ("Еда", "еда"), ("Übung", "übung")])
def test_a_bank_is_found_by_its_name_in_any_case_of_any_alphabet(db, name, typed):
    bank = Bank.objects.create(name=name)
    assert list(Bank.objects.named(typed)) == [bank]
