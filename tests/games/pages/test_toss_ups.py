"""Toss-ups over HTTP: starting, buzzing, who may do what, and what stays on the server."""

import re
from dataclasses import replace

import pytest

from games import models
from games.rules import PRIME_TIME, QUICKFIRE, Action
from games.rules.rulebook import Pace
from games.rules.state import Mode
from tests.games.live.screens import screen
from tests.games.pages.test_start import bank, refusal, start  # noqa: F401
from tests.games.rooms.party import Party, browser
from tests.games.rules.table import Table
from tests.games.rules.test_final_spin import final_spin
from tests.games.rules.test_rule_sets import running_order
from tests.games.saved_table import SavedTable
from tests.games.test_access import undoing
from tests.puzzles.pages import soup

ONE_OFF = re.compile(r'(?<=name="csrfmiddlewaretoken" value=")\w+')


def quickfire(answer="PIECE OF CAKE", **options):
    return Table(answer, rules=QUICKFIRE, pace=Pace.OFF, **options)


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"rules": "prime_time"}, PRIME_TIME),
        ({"rules": "prime_time", "rounds": 3, "minimum": 1000}, PRIME_TIME),
        ({"rules": "prime_time", "rounds": 4}, replace(PRIME_TIME, rounds=4)),
        ({"rules": "prime_time", "minimum": 0}, replace(PRIME_TIME, minimum=0)),
        ({"rules": "prime_time", "rounds": "all"}, PRIME_TIME.for_puzzles(12)),
        ({"rules": "quickfire", "bonus": "off", "wheel": 2}, QUICKFIRE),
        ({"rules": "quickfire", "rounds": 4}, replace(QUICKFIRE, rounds=4)),
        ({"rules": "quickfire", "pace": "slow"}, replace(QUICKFIRE, pace=Pace.SLOW)),
    ],
)
def test_the_start_form_sets_the_rules(client, fields, rules):
    game = start(client, **fields)
    assert game.saved.state.rules == rules
    assert game.state["casual"] == (rules not in (PRIME_TIME, QUICKFIRE))
    assert (game.state["round_kind"], game.state["actions"]) == ("toss_up", ["next"])


@pytest.mark.parametrize(
    ("fields", "field", "reason"),
    [
        ({"rules": "quickfire", "pace": "fast"}, "pace", "valid choice"),
        ({"rules": "prime_time", "rounds": 9}, "bank", "at most 5 under Rounds"),
    ],
)
def test_the_start_page_says_what_cannot_be_played(client, fields, field, reason):
    assert reason in refusal(client, start="page", **fields).select_one(f"#id_{field}_error").text


def test_a_pace_with_no_toss_up_to_time_leaves_a_scripts_game_as_it_was(client):
    assert not start(client, pace="off").state["casual"]


@pytest.mark.parametrize("rules", [PRIME_TIME, QUICKFIRE], ids=lambda rules: rules.name)
def test_each_rule_set_ranks_on_its_own_board_and_has_its_record(client, show, rules):
    game = show(Table(rules=rules))
    table = SavedTable(game.id).next().wait(99).look().next()
    running_order(table)
    if not table.state.over:
        table.pass_turn()
    assert models.LeaderboardEntry.objects.get().board == rules.name
    assert "Player 1" in client.get(f"/leaderboard/?board={rules.name}").text
    assert "Player 1" not in client.get("/leaderboard/?board=show").text
    rounds = soup(client.get(f"{game.url}record/")).select(".round")
    results = [" ".join(each.select_one(".result").text.split()) for each in rounds]
    assert results[0] == "Nobody solved it."
    if rules is PRIME_TIME:
        assert results[7] == "Won by Player 1, for $6,000."
        assert [rounds[n].h2.contents[0].strip() for n in (1, 2, 5, 8)] == [
            "Toss-up 2 of 2",
            "Round 1",
            "Toss-up 1 of 3",
            "Final spin",
        ]


def test_buzzes_get_their_statuses_and_a_phones_is_for_its_own_seat():
    party = Party(quickfire())
    first, second, third = map(party.seat, range(3))

    def active():
        return party.table.get(f"{party.url}state.json").json()["active_seats"]

    assert party.move(first, "buzz").status_code == 422
    party.move(party.table, "next")
    assert active() == [0, 1, 2]
    assert party.move(second, "buzz", seat=0).status_code == 303
    assert active() == [1]
    beaten = third.post(f"{party.url}moves/", {"action": "buzz", "version": 2})
    assert (beaten.status_code, "Player 2 buzzed first." in beaten.text) == (409, True)
    assert party.move(third, "solve", answer="piece of cake").status_code == 403
    party.move(second, "solve", answer="piece of pie")
    assert (party.move(second, "buzz").status_code, active()) == (422, [0, 2])
    assert party.move(party.table, "buzz").status_code == 422
    assert party.move(party.table, "buzz", seat=2).status_code == 303
    party.move(third, "solve", answer="piece of cake")
    assert [player.total for player in party.game.state.players] == [0, 0, 1000]


TABLES = "skip finish undo quit pause"
DESKS = "set_total rename"
# The moves that are played. Seat 0 has the turn, or has buzzed.
PLAYED = {
    "ready": {"table": f"next {TABLES}", 0: "next", 1: ""},
    "running": {"table": f"next buzz {TABLES}", 0: "buzz", 1: "buzz"},
    "answer": {"table": f"solve pass {TABLES}", 0: "solve pass", 1: "", "host": "right wrong"},
    "final spin": {
        "table": "spin skip undo quit pause",
        0: "spin",
        1: "",
        "host": "give_turn set_score",
    },
    "final call": {
        "table": "call pass skip undo quit pause",
        0: "call pass",
        1: "",
        "host": "give_turn set_score",
    },
}


@pytest.mark.parametrize("phase", PLAYED)
@pytest.mark.matrix(sample=2)
def test_who_may_do_what(phase):
    party = Party((final_spin if "final" in phase else quickfire)(mode=Mode.HOSTED))
    table = party.play().next()
    if phase == "final call":
        table.spin(600)
    elif phase in ("running", "answer"):
        table.next()
    if phase == "answer":
        table.buzz(0)
    fan = browser("fan")
    party.ask_for_seat(fan, "audience", "Ann")
    clients = {"table": party.table, 0: party.seat(0), 1: party.seat(1), "audience": fan}
    clients |= {"watcher": browser("watcher"), "host": browser("host")}
    for client in clients.values():  # A refusal is then a frame, which is quicker than a page.
        client.defaults["HTTP_HX_REQUEST"] = "true"
    carried = {"seat": 2, "letter": "T", "answer": "no idea", "amount": 5, "name": "Bats"}

    def plays(role, action):
        key = {"desk": party.game.desk_key} if role == "host" else {}
        with undoing():
            return party.move(clients[role], action, **carried, **key).status_code == 200

    actions = set(Action) - {Action.CORRECT}
    expected = {"audience": "", "watcher": ""} | PLAYED[phase]
    expected["host"] = f"{expected['table']} {DESKS} {expected.get('host', '')}"
    assert {role: {each for each in actions if plays(role, each)} for role in clients} == {
        role: set(words.split()) for role, words in expected.items()
    }


@pytest.mark.parametrize(
    "play",
    [
        pytest.param(lambda table: table, id="running"),
        pytest.param(lambda table: table.buzz(0), id="answering"),
        pytest.param(lambda table: table.buzz(0).solve("no idea").next().undo(), id="undone"),
        pytest.param(lambda table: table.play("quit"), id="quit"),
    ],
)
@pytest.mark.matrix(sample=1)
def test_only_the_desk_changes_with_the_hidden_tiles_and_the_order_to_come(site, play):
    party = Party(quickfire(mode=Mode.HOSTED))
    table = play(party.play().next().next().next().next().next())
    fan = browser("fan")
    party.ask_for_seat(fan, "audience", "Ann")
    clients = [party.table, party.seat(0), party.seat(1), fan, browser("watcher")]

    def everything():
        replies = [
            client.get(party.url + path, headers={"HX-Request": htmx})
            for client in clients
            for path in ("", "state.json", "news", "record/")
            for htmx in ("", "true")
        ] + [party.move(client, "ride") for client in clients]
        with screen(site, party.id) as watching:
            return [watching.next_frame().html, *(ONE_OFF.sub("", each.text) for each in replies)]

    before, desk = everything(), ONE_OFF.sub("", party.table.get(party.desk).text)
    row = models.Round.objects.get(game=party.id)
    row.answer = table.board.replace("_", "X")
    row.toss_up["order"][3:] = reversed(row.toss_up["order"][3:])
    row.save()
    assert table.view.hidden_tiles == 8
    assert everything() == before
    assert ONE_OFF.sub("", party.table.get(party.desk).text) != desk


def test_without_scripts_a_podium_is_a_plain_button_and_the_answer_opens(show):
    game = show(quickfire())
    assert len(game.page().select(".podium button[form=buzz][disabled]")) == 3
    game.move("next", htmx=False)
    page = game.page()
    button = page.select(".podium button[form=buzz]:not([disabled])")[1]
    fields = {box["name"]: box["value"] for box in page.select("form#buzz input")}
    game.client.post(page.select_one("#buzz")["action"], fields | {button["name"]: button["value"]})
    assert (game.state["turn"], game.page().select_one("#stage")["data-open"]) == (1, "solve")


def test_a_classic_game_loads_nothing_for_toss_ups(show):
    assert "toss-up" not in str(show(Table()).page().head)
