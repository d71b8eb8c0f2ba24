"""Every role against every action and every route of a game."""

import re
from contextlib import contextmanager
from io import BytesIO

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns
from django.db import transaction
from openpyxl import load_workbook

from games import urls
from games.models import Game, Round
from games.rooms.services import room_of
from games.rules import SHOW, Action
from tests.games.live.screens import screen
from tests.games.rooms.party import Party, browser
from tests.games.saved_table import new_bank

pytestmark = pytest.mark.django_db

ROLES = ("host", "table", "on turn", "off turn", "teammate", "audience", "watcher", "false host")

PLAYERS_MOVES = "spin call buy solve pick keep flip ride wild pass next buzz help reveal tick"
TABLES_MOVES = "skip finish undo quit pause resume"
HOSTS_MOVES = "right wrong choose give_turn set_score set_total rename set_wheel correct"
MAY_ASK_FOR = {
    "host": f"{PLAYERS_MOVES} {TABLES_MOVES} {HOSTS_MOVES}",
    "table": f"{PLAYERS_MOVES} {TABLES_MOVES}",
    "on turn": PLAYERS_MOVES,
    "off turn": "buzz",
    "teammate": "buzz",  # of the guest on turn, who has it to themselves at first
    "audience": "",
    "watcher": "",
    "false host": "",
}

# fmt: off
ANSWERS = {
    #                                 host table  on  off  mate  aud. watcher false host
    "GET ":                           (200, 200, 200, 200, 200, 200, 200, 200),
    "GET state.json":                 (200, 200, 200, 200, 200, 200, 200, 200),
    "GET news":                       (200, 200, 200, 200, 200, 200, 200, 200),
    "GET role":                       (200, 200, 200, 200, 200, 200, 200, 200),
    "GET record/":                    (404, 404, 404, 404, 404, 404, 404, 404),
    "POST moves/":                    (303, 303, 303, 403, 403, 403, 403, 403),
    "POST again/":                    (403, 303, 403, 403, 403, 403, 403, 403),
    "POST challenge/":                (403, 403, 403, 403, 403, 403, 403, 403),  # only of Solo
    "POST next-class/":               (403, 303, 403, 403, 403, 403, 403, 403),
    "GET winner/":                    (403, 403, 403, 403, 403, 403, 403, 403),  # no winner yet
    "POST winner/":                   (403, 403, 403, 403, 403, 403, 403, 403),
    "POST remove/":                   (403, 303, 403, 403, 403, 403, 403, 403),
    "GET phones/":                    (200, 200, 403, 403, 403, 403, 403, 403),
    "GET phones/code/":               (200, 200, 403, 403, 403, 403, 403, 403),
    "POST who-plays/":                (403, 303, 403, 403, 403, 403, 403, 403),
    "GET results.csv":                (403, 404, 403, 403, 403, 403, 403, 403),  # not over yet
    "GET results.xlsx":               (403, 404, 403, 403, 403, 403, 403, 403),  # not over yet
    "GET room.json":                  (200, 200, 403, 403, 403, 403, 403, 403),
    "GET lock-in/":                   (303, 303, 303, 303, 303, 303, 303, 303),
    "POST lock-in/":                  (403, 403, 303, 303, 303, 303, 403, 403),
    "POST peek/":                     (403, 403, 403, 403, 403, 403, 403, 403),  # of Little ones
    "POST look/":                     (303, 303, 403, 403, 403, 403, 403, 403),
    "POST face/":                     (403, 403, 303, 303, 303, 403, 403, 403),
    "GET leave/":                     (303, 303, 200, 200, 200, 200, 303, 303),
    "POST leave/":                    (303, 303, 303, 303, 303, 303, 303, 303),
    "GET desk-link/":                 (403, 200, 403, 403, 403, 403, 403, 403),
    "POST desk-link/":                (403, 303, 403, 403, 403, 403, 403, 403),
    "GET desk/":                      (403, 303, 403, 403, 403, 403, 403, 403),
    "GET desk/<slug:desk_key>/":      (200, 403, 403, 403, 403, 403, 403, 403),
    "POST desk/<slug:desk_key>/":     (303, 403, 403, 403, 403, 403, 403, 403),
    "GET carry-on/":                  (403, 200, 403, 403, 403, 403, 403, 403),
    "POST carry-on/":                 (403, 303, 403, 403, 403, 403, 403, 403),
    # With a wrong key. The table is sent back to its own stage.
    "GET carry-on/<slug:carry_key>/":  (403, 303, 403, 403, 403, 403, 403, 403),
    "POST carry-on/<slug:carry_key>/": (403, 303, 403, 403, 403, 403, 403, 403),
}
# fmt: on
# The lobby's actions. Those that name no guest, seat or number here are refused for that.
ANSWERS |= {
    f"POST phones/{action}/": (status, status, 403, 403, 403, 403, 403, 403)
    for status, actions in {
        303: "name lock make-up-names teams shuffle remove-guest remove-everyone bring-back close",
        422: "move-guest rename-guest rename-seat remove-latest answer-claim",
    }.items()
    for action in actions.split()
}

# Each pair shows the same board once T is called, and has a vowel and a consonant left.
UP, UP_TOO = "BETTER LATE", "MOTTOS CITY"
LATER, LATER_TOO = "QUICK FOX", "JUMPY OWL"
# What differs from one reply to the next: a form's token, a clock, and a count of changes.
TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="\w+"|(seconds|rearranged)="[\d.]+"')


class Cast:
    """A hosted game, and someone in each role."""

    def __init__(self):
        bank = new_bank(10)
        self.party = party = Party.hosted(UP, LATER, bonus=LATER, bank=bank, rules=SHOW)
        Game.objects.filter(pk=party.id).update(setup={"bank": str(bank.pk)}, teams=True)
        self.clients = {"table": party.table, "on turn": party.seat(0), "off turn": party.seat(1)}
        self.clients |= {"teammate": party.join("Mate", 0), "audience": party.join("Fan")}
        self.keys = {"host": party.game.desk_key, "false host": Party.hosted().game.desk_key}

    def ask(self, role, request, action="pass", **headers):
        method, path = request.split(" ")
        key = self.keys.get(role, "")
        path = path.replace("<slug:desk_key>", key or "none").replace("<slug:carry_key>", "none")
        fields = {"version": self.party.game.version, "action": action, "desk": key}
        fields |= {"answer": "SILVER LINE", "look": "light", "face": "fox"}
        client, url = self.clients.get(role) or browser(role), f"{self.party.url}{path}?desk={key}"
        if method == "POST":
            return client.post(url, fields, headers=headers)
        return client.get(url, headers=headers)

    def swap_the_secrets(self):
        Round.objects.filter(game=self.party.id).update(answer=UP_TOO)
        later = ["Phrase", LATER_TOO, ""]
        Game.objects.filter(pk=self.party.id).update(deck=[later], bonus_puzzle=later)


@contextmanager
def undoing():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.fixture
def cast():
    return Cast()


def test_the_tables_leave_out_no_action_and_no_route():
    routes = {route for _, route, *_ in extract_views_from_urlpatterns(urls.urlpatterns)}
    of_a_game = {route.partition("games/<slug:game_id>/") for route in routes}
    assert {rest for _, game, rest in of_a_game if game} == {r.split(" ")[1] for r in ANSWERS}
    assert MAY_ASK_FOR["host"].split() == list(Action)


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.matrix(sample=3)
def test_each_role_may_ask_for_its_own_actions_and_no_others(cast, role):
    cast.party.play().next()
    allowed = []
    for action in Action:
        with undoing():
            before = cast.party.play().rows()
            if cast.ask(role, "POST moves/", action).status_code != 403:
                allowed.append(action)
            else:
                assert cast.party.play().rows() == before
    assert allowed == MAY_ASK_FOR[role].split()


def test_each_route_answers_each_role_as_the_table_says(cast):
    cast.party.play().next()

    def status(role, request):
        with undoing():
            return cast.ask(role, request).status_code

    assert {ask: tuple(status(role, ask) for role in ROLES) for ask in ANSWERS} == ANSWERS


def test_a_phone_cannot_put_up_the_puzzle_for_the_host(cast):
    assert cast.ask("on turn", "POST moves/", "next").status_code == 403


def test_without_a_host_the_desks_key_opens_nothing():
    party = Party()
    assert party.table.get(party.desk).status_code == 403
    assert party.table.get(f"{party.url}desk/").status_code == 404
    assert party.table.get(f"{party.url}desk-link/").status_code == 404
    assert party.move(browser("guest"), "pass", desk=party.game.desk_key).status_code == 403


@pytest.mark.matrix(sample=1)
@pytest.mark.parametrize(
    "play",
    [
        pytest.param(lambda table: table, id="choosing"),
        pytest.param(lambda table: table.next(), id="begun"),
        pytest.param(lambda table: table.next().spin(600).call("T").spin(600), id="under way"),
        pytest.param(lambda table: table.next().play("quit"), id="quit"),
    ],
)
def test_only_the_desk_changes_when_the_hidden_letters_do(cast, play):
    play(cast.party.play())
    cast.ask("table", "GET phones/")  # The first look at the lobby makes the phones wait.
    cast.ask("table", "GET ")
    looks = [request for request in ANSWERS if request.startswith("GET")]

    def text_of(reply):
        if "spreadsheet" not in reply.get("Content-Type", ""):
            return reply.text
        return str([list(sheet.values) for sheet in load_workbook(BytesIO(reply.content))])

    def everything():
        return {
            (role, request): [
                TOKEN.sub("", text_of(cast.ask(role, request, "ride", **{"HX-Request": htmx})))
                for htmx in ("", "true")
            ]
            for role in ROLES
            for request in [*looks, "POST moves/"]
        }

    before = everything()
    cast.swap_the_secrets()
    differ = {asked for asked, pages in everything().items() if pages != before[asked]}
    desk = set() if cast.party.game.state.over else {("host", "GET desk/<slug:desk_key>/")}
    assert differ == desk


def test_no_stream_changes_when_the_hidden_letters_do(site):
    cast = Cast()
    cast.party.play().next().spin(600).call("T")

    def streamed():
        with screen(site, cast.party.id) as watching:
            return TOKEN.sub("", watching.next_frame().html)

    before = streamed()
    cast.swap_the_secrets()
    cast.party.table.post(f"{cast.party.url}phones/lock/", {"on": "1"})  # so it is drawn anew
    assert "Word 1" in before
    assert streamed() == before


def test_a_private_key_or_the_code_reaches_only_those_who_may_have_it(cast):
    party = cast.party
    secrets = {
        "desk": party.game.desk_key,
        "carry-on": room_of(party.id).carry_key,
        "code": party.code,
    }
    seen = {
        (name, role, request.removeprefix("GET "))
        for role in ROLES
        for request in ANSWERS
        if request.startswith("GET")
        for text in [cast.ask(role, request).text]
        for name, secret in secrets.items()
        if secret in text
    }
    assert seen == {
        ("desk", "table", "desk-link/"),
        ("desk", "host", "desk/<slug:desk_key>/"),
        ("desk", "host", "phones/"),
        ("carry-on", "table", "carry-on/"),
        ("code", "table", ""),
        ("code", "host", "desk/<slug:desk_key>/"),
        ("code", "table", "phones/code/"),
        ("code", "host", "phones/code/"),
        ("code", "table", "phones/"),
        ("code", "host", "phones/"),
        ("code", "table", "room.json"),
        ("code", "host", "room.json"),
    }
