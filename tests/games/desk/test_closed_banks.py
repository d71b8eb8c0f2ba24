"""A bank that an admin adds shows its answers to no other host."""

import pytest
from django.core.management import call_command

from games.models import Game
from puzzles.models import Bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

ANSWERS = ["JUKEBOX", "PUMPKIN", "HAMMOCK", "WHIRLPOOL", "BACKPACK"]


@pytest.fixture
def import_bank(tmp_path):
    def run(*flags):
        (path := tmp_path / "contest.txt").write_text("\n".join(ANSWERS))
        call_command("import_puzzles", path, "--bank=Contest", "--language=en", *flags)

    return run


def host(client):
    return client.post("/", {"bank": Bank.objects.get(name="Contest").pk, "hosted": "on"})


def answers_at_the_desk(client):
    game = Game.objects.get()
    page = client.get(f"/games/{game.pk}/desk/{game.desk_key}/").text
    return [answer for answer in ANSWERS if answer in page]


def test_a_stranger_cannot_host_an_imported_bank_until_it_is_opened(client, import_bank):
    import_bank()
    refused = host(client)
    assert (refused.status_code, "kept off" in refused.text) == (422, True)
    import_bank("--open-to-hosts")
    assert host(client).status_code == 303
    assert answers_at_the_desk(client) == ANSWERS


def test_an_admin_hosts_it_and_the_desks_link_shows_others_nothing(
    admin_client, client, import_bank
):
    import_bank()
    assert host(admin_client).status_code == 303
    assert (answers_at_the_desk(admin_client), answers_at_the_desk(client)) == (ANSWERS, [])

    game = Game.objects.get()
    admin_client.post(f"/games/{game.pk}/desk/{game.desk_key}/", {"version": 1, "action": "next"})
    assert (len(answers_at_the_desk(admin_client)), answers_at_the_desk(client)) == (1, [])


def test_a_bank_that_is_added_by_hand_starts_closed(admin_client):
    box = soup(admin_client.get("/admin/puzzles/bank/add/")).select_one("[name=open_to_hosts]")
    assert not box.has_attr("checked")
