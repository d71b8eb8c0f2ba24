"""What the room is shown of a wrong answer."""

import pytest

from games.models import BlockedWord
from tests.games.lock_ins.hall import Hall
from tests.games.rooms.party import Party
from tests.games.rules.table import Table

pytestmark = pytest.mark.django_db


def shown_after(party, player, answer):
    assert party.move(player, "solve", answer=answer).status_code == 303
    pages = party.table.get(party.url).text + str(party.table.get(f"{party.url}state.json").json())
    party.move(party.table, "quit")
    return pages + party.table.get(f"{party.url}record/").text


def in_play(table):
    party = Party(table)
    phone = party.seat(table.turn, "Lark")
    party.table.get(party.url)
    return party, phone


@pytest.mark.parametrize("answer", ["our sir smells", "big shit", "big oafs", "big 💩 cows"])
def test_a_guests_answer_that_does_not_fill_the_tiles_or_is_rude_is_not_quoted(answer):
    BlockedWord.objects.create(word="oafs")
    shown = shown_after(*in_play(Table("BIG CATS")), answer)
    assert "Lark gave a wrong answer." in shown
    assert answer.split()[-1] not in shown


def test_a_guests_answer_that_fills_the_tiles_is_quoted():
    assert "Lark tried “big cows!”" in shown_after(*in_play(Table("BIG CATS")), "big cows!")


def test_the_bonus_round_quotes_no_more_of_a_guest():
    table = Table(totals=[500], rounds=1, one_bonus_try=False).to_bonus().pick("JZVU")
    party, phone = in_play(table)
    assert "smells" not in shown_after(party, phone, "sir smells bad")
    assert party.game.state.round.wrong_answers == ()


def test_the_tables_own_answer_is_always_quoted():
    party = Party(Table("BIG CATS"))
    assert "tried “a tiger”" in shown_after(party, party.table, "a tiger")


def test_the_record_leaves_out_a_rude_lock_in_and_the_download_has_it():
    typed = {"Ann": "big cows", "Bo": "big shit", "Di": "big cat"}
    hall = Hall(Table("BIG CATS"), audience=typed)
    for name, answer in typed.items():
        hall.lock_in(name, answer)
    hall.move(hall.table, "solve", answer="big cats")
    cells = hall.results()
    assert [name for name, answer in typed.items() if answer in cells[name][0]] == ["Ann", "Di"]
    download = hall.table.get(f"{hall.url}results.csv").text
    assert all(answer in download for answer in typed.values())
