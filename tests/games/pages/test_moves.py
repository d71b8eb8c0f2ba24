import pytest
from django.test import Client

from games.rules import SHOW
from tests.games.pages.conftest import Screen
from tests.games.rules.table import PHRASE, Table
from tests.puzzles.pages import soup


def test_a_move_answers_htmx_with_the_partials(show):
    reply = show(Table().spin(600)).move("call", letter="t")
    parts = soup(reply)
    assert reply.status_code == 200
    assert {"board", "scoreboard", "status"} <= {
        part["id"] for part in parts.select("[hx-swap-oob]")
    }
    assert parts.select_one(".score").text == "$2,400"
    assert parts.select_one("#status").text.strip() == (
        "Wow, 4 T’s, for $2,400! Player 1: spin, buy a vowel or solve."
    )


def test_a_move_from_a_plain_form_goes_back_to_the_stage(show):
    screen = show(Table())
    reply = screen.move("pass", htmx=False)
    assert (reply.status_code, reply.url) == (303, screen.url)


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize(
    ("move", "status", "says"),
    [
        ({"action": "spin", "version": 7}, 409, "The game had already moved on."),
        ({"action": "buy", "letter": "E"}, 422, "A vowel costs $100"),
        ({"action": "call", "letter": "T"}, 422, "Spin before you call a consonant."),
        ({"action": "solve", "answer": " "}, 422, "Type your answer first."),
        ({"action": "undo"}, 422, "There is no move to undo."),
        ({"action": "set_total", "seat": 0, "amount": 9999}, 403, "not yours"),
    ],
)
def test_a_move_that_is_not_played_gets_the_screen_and_the_reason(show, htmx, move, status, says):
    screen = show(Table())
    reply = screen.move(htmx=htmx, **move)
    page = soup(reply)
    assert reply.status_code == status
    assert says in page.select_one("#status .refusal").text
    assert page.select_one("#board")
    assert screen.saved.version == 1


def test_anyone_with_the_link_may_look_but_not_move(show):
    watcher = Screen(Client(), show(Table()).id)
    assert watcher.page().select_one("#hands").has_attr("disabled")
    assert watcher.move("spin").status_code == 403
    assert watcher.state["version"] == 1


@pytest.mark.parametrize(
    ("fields", "says"), [({"version": "soon"}, "version"), ({"action": "cheat"}, "one of: spin")]
)
def test_a_malformed_move_is_told_what_is_wrong(show, fields, says):
    reply = show(Table()).move(**{"action": "spin"} | fields)
    assert reply.status_code == 400
    assert says in reply.text


def test_a_move_in_a_game_that_has_ended_changes_nothing(show):
    screen = show(Table().play("quit"))
    assert screen.move("spin").status_code == 422
    assert screen.saved.version == 1


def test_a_game_that_does_not_exist_is_not_found(client, db):
    assert client.get("/games/nothing/").status_code == 404
    assert client.get("/games/nothing/state.json").status_code == 404
    assert client.post("/games/nothing/moves/", {"version": 1, "action": "spin"}).status_code == 404


def test_a_reload_between_a_spin_and_its_letter_finds_the_same_wedge(show):
    screen = show(Table().spin(650))
    assert "call a consonant for $650 each" in screen.page().select_one("#status").text
    assert screen.move("spin").status_code == 422
    assert screen.state["wedge"] == 650


@pytest.mark.parametrize("letters", ["CDMA", list("CDMA")])
def test_picks_come_as_one_word_or_as_ticked_boxes(show, letters):
    screen = show(Table(rules=SHOW, totals=[900]).to_bonus().spin())
    assert screen.move("pick", letters=letters).status_code == 200
    assert screen.saved.state.round.picks == "CDMA"


def test_without_scripts_a_stale_answer_stays_in_its_field(show):
    page = soup(show(Table()).move("solve", htmx=False, answer=PHRASE, version=9))
    assert page.select_one("#stage")["data-open"] == "solve"
    assert page.select_one("#answer")["value"] == PHRASE


def test_a_stage_is_never_kept_by_a_browser_or_a_proxy(show, client):
    reply = client.get(show(Table()).url)
    assert reply["Cache-Control"] == "no-store"
    assert "HX-Request" in reply["Vary"]


def test_state_json_is_as_documented(show):
    state = show(Table().spin(600).call("T").buy("E")).state
    documented = {
        "version": 1,
        "over": False,
        "round": 1,
        "bonus": False,
        "category": "Phrase",
        "board": "_ETTE_ __TE T___ _E_E_",
        "called": "TE",
        "turn": 0,
        "wedge": None,
        "actions": ["spin", "buy", "solve", "pass"],
        "letters": "AIOU",
    }
    assert {key: state[key] for key in documented} == documented
    assert state["players"][0].items() >= {"name": "Player 1", "score": 2300, "total": 0}.items()
    assert state["table_actions"] == ["skip", "finish", "quit", "pause"]
