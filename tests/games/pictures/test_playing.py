from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from games.models import Game, PuzzleList, PuzzleSet, Round
from games.solo.assignments import set_assignment
from puzzles.models import Puzzle
from puzzles.pictures.addresses import Shown
from puzzles.pictures.models import Picture
from puzzles.pictures.pieces import ACROSS, DOWN, PIECES
from tests.games.lists.teacher import Teacher
from tests.games.pictures.photos import RED, fetched, is_near, stored_picture
from tests.games.rooms.party import Party, browser
from tests.games.saved_table import new_bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


def list_of(*changes):
    teacher = Teacher()
    rows = teacher.saved.rows
    for row, change in zip(rows, changes, strict=False):
        row |= change
    PuzzleList.objects.filter(edit_key=teacher.edit_key).update(rows=rows)
    return teacher


def state_of(teacher, game):
    return teacher.client.get(f"/games/{game.id}/state.json").json()


def play(teacher, game, action, **fields):
    move = {"version": state_of(teacher, game)["version"], "action": action, **fields}
    assert teacher.client.post(f"/games/{game.id}/moves/", move).status_code == 303


def pieces_in(image):
    width, height = image.width / ACROSS, image.height / DOWN
    middles = [(x + 0.5, y + 0.5) for x in range(ACROSS) for y in range(DOWN)]
    return {(x, y) for x, y in middles if is_near(image.getpixel((x * width, y * height)), RED)}


def prune():
    call_command("prune", stdout=StringIO())


def test_the_stage_shows_the_picture_that_is_up_and_no_later_one():
    first, second = stored_picture(), stored_picture()
    teacher = list_of({"picture": first, "hint": "It is wet"}, {"picture": second})
    game = teacher.start()
    picture = soup(teacher.page).select_one("#picture")
    assert picture.img["alt"] == "It is wet"
    assert picture.img["src"] == state_of(teacher, game)["picture"] == Shown(first).large
    assert picture.source["srcset"] == Shown(first).small
    assert second not in teacher.page.text
    assert "immutable" in Client().get(picture.img["src"])["Cache-Control"]

    play(teacher, game, "skip")
    page = teacher.client.get(f"/games/{game.id}/")
    assert soup(page).select_one("#picture img")["alt"] == "The clue is a picture."


@pytest.mark.parametrize(
    ("hint", "large"), [("🌧️ 🌳", "🌧️🌳"), ("👩‍🚀", "👩‍🚀"), ("🌳 and rain", ""), ("42", "")]
)
def test_a_hint_of_emoji_alone_stands_in_the_pictures_place(hint, large):
    teacher = list_of({"hint": hint})
    game = teacher.start()
    assert soup(teacher.page).select_one("#picture").text.strip() == large
    assert state_of(teacher, game)["picture"] is None


def test_a_covered_picture_gains_pieces_as_tiles_turn_and_is_whole_once_solved():
    teacher = list_of({"picture": stored_picture(), "covered": "on"})
    game = teacher.start()

    def seen():
        return pieces_in(fetched(Client(), state_of(teacher, game)["picture"]))

    first = seen()
    assert len(first) == 1
    Round.objects.update(called="RA")
    assert first < seen()
    assert len(seen()) == 7
    Round.objects.update(called="RAINFOES")
    assert len(seen()) < PIECES
    play(teacher, game, "solve", answer="rain forest")
    assert len(seen()) == PIECES


def test_the_address_of_some_pieces_leads_to_no_more_of_them(client):
    key = stored_picture()
    address = Shown(key, 1).large
    assert len(pieces_in(fetched(client, Shown(key, 1).small))) == 1
    assert client.get(address.replace(".1.", f".{PIECES}.")).status_code == 404
    assert client.get(f"/pictures/{key}/large.jpg").status_code == 404


def test_a_puzzle_that_the_host_chooses_from_a_list_brings_its_picture():
    first, second = stored_picture(), stored_picture()
    teacher = list_of({"picture": first}, {"picture": second})
    game = teacher.start(hosted="on")
    desk = teacher.client.get(f"/games/{game.id}/desk/", follow=True)
    assert "/pictures/" not in desk.text
    assert state_of(teacher, game)["picture"] is None
    form = soup(desk).select_one('form:has([value="SOLAR SYSTEM"])')
    fields = {field["name"]: field["value"] for field in form.select("input")}
    teacher.client.post(form["action"], fields)
    assert state_of(teacher, game)["picture"] == Shown(second).large


def test_a_puzzle_that_the_host_chooses_from_a_bank_brings_its_picture():
    chosen = "SPARE TIRE"
    bank, key = new_bank(["BETTER LATE", "SECOND WIND", chosen]), stored_picture()
    Puzzle.objects.filter(answer=chosen).update(picture=key)
    party, host = Party.hosted("BETTER LATE", "SECOND WIND", bank=bank, rounds=2), browser("host")
    desk = host.get(party.desk)
    assert key not in desk.text
    form = soup(desk).select_one(f'form:has([value="{chosen}"])')
    host.post(form["action"], {field["name"]: field["value"] for field in form.select("input")})
    assert soup(host.get(party.desk)).select_one("#picture img")["src"] == Shown(key).large


def test_a_picture_goes_with_the_last_list_that_has_it(django_capture_on_commit_callbacks):
    teacher = list_of({"picture": stored_picture()})
    copy = teacher.client.post(f"/lists/edit/{teacher.edit_key}/copy/").url
    for address, left in [(f"/lists/edit/{teacher.edit_key}/", 1), (copy, 0)]:
        with django_capture_on_commit_callbacks(execute=True):
            teacher.client.post(f"{address}delete/")
        assert Picture.objects.count() == left


def test_a_removed_picture_goes_once_undo_cannot_bring_it_back(django_capture_on_commit_callbacks):
    teacher = list_of({"picture": stored_picture()}).open()
    for button, left in [("Remove the picture", 1), ("Move row 1 down", 0)]:
        with django_capture_on_commit_callbacks(execute=True):
            teacher.press(button)
        assert Picture.objects.count() == left


@pytest.mark.parametrize("holder", [Game, PuzzleSet])
def test_a_game_or_an_assignment_keeps_its_pictures_when_the_list_changes(holder):
    keys = {stored_picture() for _ in range(5)}
    teacher = list_of(*({"picture": key} for key in keys))
    teacher.start() if holder is Game else set_assignment(teacher.saved, "Owls")
    PuzzleList.objects.update(rows=[])
    prune()
    assert set(Picture.objects.values_list("key", flat=True)) == keys
    holder.objects.all().delete()
    prune()
    assert not Picture.objects.exists()
