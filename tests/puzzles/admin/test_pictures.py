from io import StringIO

import pytest
from django.core.management import call_command

from games.pictures.unused import delete_unused
from games.play import deck
from games.rules import CLASSIC
from puzzles.models import Bank, Puzzle
from puzzles.pictures.addresses import Shown
from puzzles.services import transfer
from tests.games.pictures.photos import GREEN, fetched, is_near, photo, stored_picture
from tests.games.saved_table import new_bank
from tests.puzzles.pages import resend, soup, words


@pytest.fixture
def bank(db):
    bank = new_bank(["KITE", "DRUM", "BALL", "DOLL", "YOYO"])
    bank.puzzles.filter(answer="KITE").update(picture=stored_picture(GREEN), covered=True)
    return bank


def assert_has_the_kite(client, name):
    delete_unused()
    kite = Puzzle.objects.exclude(picture="").get(bank__name=name)
    assert (kite.answer, kite.covered) == ("KITE", True)
    assert is_near(fetched(client, Shown(kite.picture).large).getpixel((9, 9)), GREEN)


def test_the_puzzle_form_takes_refuses_and_removes_a_picture(editor, bank):
    drum = bank.puzzles.get(answer="DRUM")
    address = f"/admin/puzzles/puzzle/{drum.pk}/change/"
    fields = {"bank": bank.pk, "category": "Toy", "answer": "drum", "is_active": "on"}
    refused = editor.post(address, fields | {"new_picture": photo("a.svg", b"<svg/>")})
    assert "“a.svg” was not added" in words(refused)

    editor.post(address, fields | {"new_picture": photo(colour=GREEN)})
    editor.post(address, fields)
    shown = soup(editor.get(address)).select_one(".field-shown_picture img")["src"]
    assert is_near(fetched(editor, shown).getpixel((9, 9)), GREEN)

    editor.post(address, fields | {"no_picture": "on"})
    assert bank.puzzles.get(answer="DRUM").picture == ""


def test_a_banks_puzzle_is_dealt_with_its_picture(bank):
    puzzles, bonus = deck.deal(bank, CLASSIC, "table")
    assert [each.answer for each in (*puzzles, bonus) if each.picture and each.covered] == ["KITE"]


def test_a_moved_puzzle_takes_its_picture_along(client, bank):
    transfer(bank.puzzles.all(), "Other", "en", move=True)
    assert_has_the_kite(client, "Other")


def test_an_exported_zip_imports_back_in_the_admin(editor, bank):
    export = soup(editor.get("/admin/puzzles/bank/")).select_one('[href$="export.zip"]')["href"]
    sent = {"file": photo("toys.zip", editor.get(export).content), "name": "Other"}
    Bank.objects.all().delete()
    page = editor.post("/admin/puzzles/bank/import/", sent, follow=True)
    delete_unused()
    assert "Added 1 picture." in words(resend(editor, page, "#preview", confirm="1"))
    assert_has_the_kite(editor, "Other")


def test_an_exported_zip_imports_back_by_command_and_other_formats_warn(client, bank, tmp_path):
    call_command(
        "export_puzzles", bank.name, output=tmp_path / "a.csv", stderr=(said := StringIO())
    )
    assert "pictures are left out" in said.getvalue()
    call_command("export_puzzles", bank.name, output=tmp_path / "a.zip")
    call_command("import_puzzles", str(tmp_path / "a.zip"), bank="Other", stdout=StringIO())
    assert_has_the_kite(client, "Other")
