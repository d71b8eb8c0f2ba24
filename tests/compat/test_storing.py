from puzzles.storing import new_to

from puzzles.importing import Entry
from tests.puzzles.banks import bank_of


def test_new_to_gives_the_entries_that_a_bank_lacks(db):
    assert new_to(bank_of("KITE"), [Entry("KITE"), Entry("DRUM")]) == [Entry("DRUM")]
