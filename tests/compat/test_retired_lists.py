from importlib import import_module


def test_a_note_is_split_at_its_first_quotation():
    around_quotation = import_module("games.lists.covering").around_quotation
    assert around_quotation('Skipped "Zoo" on top.') == ("Skipped ", '"Zoo" on top.')
