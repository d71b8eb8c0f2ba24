import pytest
from django.apps import apps
from django.contrib.auth.models import Group

from puzzles.importing import Entry, read_list
from puzzles.models import UNPUBLISHED, Bank, Puzzle
from puzzles.permissions import EDITORS, add_editors_group
from puzzles.services import store
from tests.puzzles.banks import answers, answers_in, bank_of
from tests.puzzles.pages import soup, words

BANKS = "/admin/puzzles/bank/"


def act(client, action, *banks, **fields):
    fields |= {"action": action, "_selected_action": [bank.pk for bank in banks]}
    return client.post(BANKS, fields, follow=True)


def test_the_list_counts_each_banks_published_puzzles(editor):
    bank_of("ON", "OFF", "UNPUBLISHED")
    Puzzle.objects.filter(answer="OFF").update(is_active=False)
    Puzzle.objects.filter(answer="UNPUBLISHED").update(edition=1)
    assert words(editor.get(BANKS), ".field-contents") == "2 puzzles (1 switched off)"


def test_a_bank_is_added_and_renamed_but_never_to_a_name_in_use(editor):
    fields = {"name": "Toys", "language": "en", "position": 5}
    assert editor.post(f"{BANKS}add/", fields).status_code == 302
    change = f"{BANKS}{bank_of().pk}/change/"
    assert 'called "Toys" already' in words(editor.post(change, fields | {"name": " toys"}))
    editor.post(change, fields | {"name": "Games"})
    assert [bank.name for bank in Bank.objects.all()] == ["Games", "Toys"]


def test_a_language_that_cannot_spell_the_banks_puzzles_is_refused(editor):
    fields = {"name": "Ours", "language": "ru", "position": 5}
    page = editor.post(f"{BANKS}{bank_of('KITE').pk}/change/", fields)
    assert '"KITE" has the letter E, which is not in the Russian alphabet' in words(page)


def test_banks_are_switched_off_and_kept_off_hosts_desks(editor):
    ours, toys = bank_of(), bank_of(name="Toys")
    act(editor, "switch_off", ours)
    act(editor, "keep_off_desks", toys)
    assert list(Bank.objects.public().values_list("name", "open_to_hosts")) == [("Toys", False)]


def test_several_banks_are_copied_into_one(editor):
    banks = bank_of("KITE", "DRUM"), bank_of("DRUM", "SLED", name="Toys")
    act(editor, "copy_puzzles", *banks, confirm="1", name="All")
    assert answers_in("All") == ["KITE", "DRUM", "SLED"]


def test_each_export_link_gives_a_file_that_imports_back(editor):
    bank_of("KITE", name='Toys "3"/é')
    links = soup(editor.get(BANKS)).select(".field-export a")
    files = [editor.get(link["href"]) for link in links]
    assert [read_list(file.content).puzzles[0].answer for file in files] == ["KITE"] * 3
    assert files[0]["Content-Disposition"] == "attachment; filename*=utf-8''toys-3%C3%A9.csv"


@pytest.mark.django_db(transaction=True)
def test_deleting_a_bank_counts_its_puzzles_and_then_takes_them(editor):
    delete = f"{BANKS}{bank_of(*answers(900)).pk}/delete/"
    assert "Ours, with 900 puzzles" in words(editor.get(delete))
    editor.post(delete, {"post": "yes"})
    assert not Bank.objects.exists()
    assert not Puzzle.with_unpublished.exists()


def test_editors_manage_banks_and_puzzles_and_nothing_else(editor):
    assert words(editor.get("/admin/"), "#content-main th[scope=row]") == "Banks Puzzles"
    for path in ("auth/user", "auth/group", "games/puzzlelist"):
        assert editor.get(f"/admin/{path}/").status_code == 403


def test_staff_outside_the_group_can_neither_import_nor_export(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("moderator", is_staff=True))
    for path in ("import/", "import/progress/", f"{bank_of('KITE').pk}/export.csv"):
        assert client.get(BANKS + path).status_code == 403


def test_an_upgrade_leaves_the_group_as_its_admins_have_it(db):
    group = Group.objects.get(name=EDITORS)
    group.permissions.remove(group.permissions.get(codename="delete_bank"))
    add_editors_group(apps.get_app_config("puzzles"))
    assert group.permissions.count() == 7


def test_a_banks_name_holds_nothing_that_cannot_be_seen(editor):
    fields = {"language": "en", "position": 5}
    assert "required" in words(editor.post(f"{BANKS}add/", fields | {"name": "\u3164"}))
    editor.post(f"{BANKS}add/", fields | {"name": "\u202eToys\u2800"})
    assert Bank.objects.get().name == "Toys"


def test_only_banks_that_were_changed_are_counted(editor):
    banks = bank_of(), bank_of(name="Toys", is_active=False)
    assert words(act(editor, "switch_on", *banks), ".messagelist") == "Switched on 1 bank."


def test_a_copy_of_a_bank_that_is_closed_to_hosts_is_closed_too(editor):
    banks = bank_of("KITE"), bank_of("SLED", name="Contest", open_to_hosts=False)
    act(editor, "copy_puzzles", *banks, confirm="1", name="All")
    assert not Bank.objects.get(name="All").open_to_hosts


def test_a_name_that_an_unfinished_import_holds_is_not_called_a_bank(editor):
    bank_of(name="Toys", edition=UNPUBLISHED)
    page = editor.post(f"{BANKS}add/", {"name": "Toys", "language": "en", "position": 5})
    assert "is running, or was cut off" in words(page, ".errorlist")


def test_renaming_a_bank_renames_the_category_of_puzzles_that_had_none(editor):
    bank = store("Week 3", "en", [Entry("KITE"), Entry("SOUP", "Food")]).bank
    typed = {"bank": bank.pk, "category": "Week 3", "answer": "typed"}
    editor.post("/admin/puzzles/puzzle/add/", typed)
    editor.post(f"{BANKS}{bank.pk}/change/", {"name": "Week 4", "language": "en", "position": 5})
    assert [each.category for each in bank.puzzles.order_by("pk")] == ["Week 4", "Food", "Week 3"]
