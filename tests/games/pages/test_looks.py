"""The four looks: legible, chosen at the start or from the menu, and kept."""

import re
from itertools import product

import pytest
from django.test import Client

from benchmarks.server import CHECKOUT
from games.rules.state import Mode
from games.stage.looks import STAGE_LOOKS
from puzzles.models import Bank
from tests.games.lists.teacher import Teacher, game_on, submit
from tests.games.pages.test_faces import opened, start
from tests.games.rules.table import Table
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

STYLES = "".join((CHECKOUT / f"static/css/{name}.css").read_text() for name in ("site", "looks"))
SEATS = ("coral", "marigold", "sky", "mint", "pink", "orange")
# Each colour of text, with each that it is written on.
PAIRS = [
    *product(("cream", "lilac", "marigold", "coral", "mint"), ("night", "plum", "grape")),
    *product(["night"], (*SEATS, "shine")),
    ("cream", "button"),
    ("cream", "alarm"),
    ("faint", "night"),
]


def block(look):
    return re.search(rf"\.look-{look or 'studio'} {{(.*?)}}", STYLES, re.DOTALL)[1]


def colours(look):
    return dict(re.findall(r"--(\w+): #(\w+);", block(look)))


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*pair):
    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


def look_of(game):
    return game.page().select_one("#look").get("data-look", "")


def test_contrast_is_worked_out_as_wcag_does():
    assert contrast("000000", "ffffff") == pytest.approx(21)
    assert contrast("777777", "ffffff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("look", STAGE_LOOKS)
def test_a_look_sets_every_colour_with_aa_contrast(look):
    own = colours(look)
    assert own.keys() == colours("").keys()
    assert [pair for pair in PAIRS if contrast(*map(own.get, pair)) < 4.5] == []
    assert contrast(own["violet"], own["night"]) >= 3  # a field's border


@pytest.mark.parametrize("look", STAGE_LOOKS)
def test_text_can_be_read_on_every_part_of_the_backdrop(look):
    # Its other colours are see-through shadows, or are on its top edge.
    layers = block(look).partition("--backdrop:")[2].partition(";")[0].splitlines()
    tiled = [layer for layer in layers if not re.search("no-repeat|repeat-x", layer)]
    grounds = re.findall(r"#(\w{6})\b", "".join(tiled))
    texts = [colours(look)[name] for name in ("cream", "lilac", "marigold", "coral")]
    assert min(contrast(*pair) for pair in product(texts, grounds)) >= 4.5


def test_only_a_game_with_another_look_fetches_the_looks(client):
    assert "looks.css" not in client.get(start(client).url).text
    Bank.objects.all().delete()
    game = start(client, look="festive")
    assert look_of(game) == "festive"
    assert "looks.css" in client.get(game.url).text
    assert soup(client.get("/")).select_one("[name=look][checked]")["value"] == "festive"


def test_the_menu_changes_the_look_for_every_screen_and_the_next_game(client):
    game = start(client, look="festive")
    assert client.post(f"{game.url}look/", {"look": "light"}).url == game.url
    assert 'data-look="light"' in Client().get(f"{game.url}news?seen=1.0").text
    assert (game.saved.version, game.saved.state.casual) == (1, False)
    game.move("quit")
    assert look_of(opened(client, client.post(f"{game.url}again/"))) == "light"


def test_the_desk_changes_the_look_and_stays_at_the_desk(show):
    game = show(Table(mode=Mode.HOSTED))
    key = game.saved.desk_key
    reply = Client().post(f"{game.url}look/", {"look": "playful", "desk": key})
    assert (reply.url, look_of(game)) == (f"{game.url}desk/{key}/", "playful")


def test_a_watcher_or_a_look_that_we_lack_changes_nothing(client):
    game = start(client)
    assert Client().post(f"{game.url}look/", {"look": "light"}).status_code == 403
    assert client.post(f"{game.url}look/", {"look": "neon"}).status_code == 422
    assert client.post("/", {"look": "neon"}).status_code == 422
    assert look_of(game) == ""


def test_a_list_keeps_its_look_and_faces_in_its_play_link_and_its_download():
    teacher = Teacher()
    games = [teacher.start(look="playful", face2="chick")]
    pupil = Client()
    games.append(game_on(submit(pupil, pupil.get(teacher.play_link), "Start game")))
    games.append(Teacher(teacher.get("download/").content).start())
    assert {(game.look, game.state.players[1].face) for game in games} == {("playful", "chick")}


def test_a_lists_next_game_has_the_look_from_the_menu_and_the_list_its_own():
    teacher = Teacher()
    url = f"/games/{teacher.start(look='playful').id}/"
    teacher.client.post(f"{url}look/", {"look": ""})
    teacher.client.post(f"{url}moves/", {"action": "quit", "version": 1})
    assert game_on(teacher.client.post(f"{url}again/", follow=True)).look == ""
    assert teacher.saved.settings["look"] == "playful"


def test_a_spinner_takes_a_look_before_its_first_move_and_keeps_it_after_a_reset(client):
    menu = soup(client.get("/spinner/")).select_one(".look-menu")
    client.post(menu["action"], {"look": "light"}, follow=True)
    page = soup(client.post("/spinner/reset/", follow=True))
    assert page.select_one("#look")["data-look"] == "light"
