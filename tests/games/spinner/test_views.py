import html
import re

import pytest

from games.models import BlockedWord, Game, LeaderboardEntry
from games.rules import Phase
from games.rules.wedges import Kind
from games.spinner import services
from tests.games.spinner.host import HTMX, Host

pytestmark = pytest.mark.django_db
FIRST_MOVE = "/games/new-spinner/moves/"


def test_looking_stores_nothing():
    visitor = Host()
    assert "Player 1: spin or solve." in visitor.page
    assert visitor.seat().status_code == 303
    assert visitor.client.post("/spinner/reset/").status_code == 303
    assert visitor.client.get(FIRST_MOVE).url == "/spinner/"
    assert not Game.objects.exists()


def test_the_first_move_sent_twice_stores_one_spinner_and_plays_once():
    client, move = Host().client, {"action": "wrong", "version": 1}
    replies = [client.post(FIRST_MOVE, move, headers=HTMX, follow=True) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 409]
    assert Game.objects.get().turn == 1


def test_each_browser_has_its_own_and_may_only_watch_another(host):
    stranger = Host()
    assert "Owls" not in stranger.page
    watched = stranger.client.get(f"/games/{host.game.id}/").text
    assert "run on another screen" in watched
    assert "Yes, reset" not in watched
    move = {"action": "right", "version": host.game.version}
    assert stranger.client.post(host.door, move).status_code == 403


def test_a_frame_has_the_counts_and_no_board(host):
    frame = host.spin(600).text
    assert re.findall(r'name="hits" value="(\d+)"', frame) == [str(n) for n in range(21)]
    assert "<b>$600</b> a letter" in frame
    assert 'id="board"' not in frame


def test_a_refusal_without_script_is_the_spinner_with_the_reason(host):
    reply = host.client.post(host.door, {"action": "buy", "hits": 1, "version": host.game.version})
    assert reply.status_code == 422
    assert "A vowel costs $250" in reply.text
    assert "Wheel design" in reply.text


@pytest.mark.parametrize(
    ("wedge", "offered"),
    [(Kind.MYSTERY, ["keep", "flip"]), (Kind.EXPRESS, ["keep", "ride"]), (600, ["spin"])],
)
def test_a_hit_offers_what_the_wedge_does(host, wedge, offered):
    host.play("set_wheel", wheel=5)
    host.spin(wedge)
    choices = host.play("call", hits=1).text.split('id="choices"')[1].split("</div>")[0]
    assert re.findall(r'id="do-(\w+)"', choices) == offered


def test_it_is_never_casual_never_listed_and_no_unfinished_game(host):
    for action in ["wrong", "undo", *["right", "next"] * 6]:
        assert host.play(action).status_code == 200
    assert "Round 7" in host.page
    assert "Casual" not in host.page
    assert not LeaderboardEntry.objects.exists()
    assert host.game.id not in host.client.get("/").text


def test_a_correction_is_a_move_that_can_be_undone(host):
    host.seat(score1="$1,250", total1="9 000")
    assert host.table[1] == ("Foxes", 1250, 9000)
    host.play("undo")
    assert host.table[1] == ("Foxes", 0, 0)


def test_a_page_left_open_changes_only_what_was_typed_on_it(host):
    form = host.players_form()
    host.spin(600)
    host.play("call", hits=2)
    host.seat(players=4)
    host.client.post("/spinner/players/", form | {"name0": "Hares"})
    assert (host.table[0], len(host.table)) == (("Hares", 1200, 0), 4)


def test_two_players_may_swap_names(host):
    host.seat(name0="Foxes", name1="Owls", total0="5")
    assert host.table[:2] == [("Foxes", 0, 5), ("Owls", 0, 0)]


@pytest.mark.parametrize("name", ["Zoë", "李", "O'Neil", '<b>"x"</b>', "=1+1", "🦉"])
def test_names_are_shown_as_typed(host, name):
    host.seat(name1=name)
    assert f'aria-label="Give the turn to {html.escape(name)}"' in host.page


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("name1", "owls", "cannot both be called"),
        ("name1", "x" * 500, "at most 20 characters"),
        ("name1", "a\0b", "Null characters"),
        ("name1", "Badger", "does not allow a word"),
        ("score1", "-5", "from $0 to $9,999,999"),
        ("score1", "1,5", "from $0 to $9,999,999"),
        ("total1", "10000000", "from $0 to $9,999,999"),
        ("players", "7", "valid choice"),
    ],
)
def test_bad_input_saves_nothing_and_keeps_what_was_typed(host, field, typed, reason):
    BlockedWord.objects.create(word="badger")
    before = host.game
    reply = host.seat(name2="Hares", **{field: typed})
    assert (reply.status_code, host.game) == (422, before)
    assert reason in reply.text
    assert 'value="Hares"' in reply.text


def test_a_player_joins_in_mid_spin_and_nothing_is_lost(host):
    host.play("next")
    host.spin(Kind.WILD)
    host.play("call", hits=1)
    host.spin(900)
    before = host.game.state
    host.seat(players=4)
    after = host.game.state
    assert after.players[:3] == before.players
    assert (after.stake, after.round.wheel) == (before.stake, before.round.wheel)
    assert (after.round.number, after.turn, after.round.contenders) == (2, 1, (1, 2, 3, 0))


def test_money_leaves_the_table_only_once_that_amount_is_accepted(host):
    host.seat(score2="300", total2="700")
    warning = "Otters would leave with $300 from this round and a total of $700."
    assert warning in host.seat(players=2).text
    assert warning in host.seat(players=2, accepted="Otters would leave with $300.").text
    assert len(host.table) == 3
    host.seat(players=2, accepted=warning)
    assert len(host.table) == 2


@pytest.mark.parametrize(("last_move", "then"), [("spin", "wrong"), ("right", "next")])
def test_play_goes_on_when_the_player_who_is_up_leaves(host, last_move, then):
    for action in ("next", "next"):
        host.play(action)
    host.spin(600) if last_move == "spin" else host.play(last_move)
    assert host.seat(players=2).status_code == 303
    assert host.play(then).status_code == 200
    assert (host.game.state.turn, host.game.state.phase) == (1, Phase.TURN)


def test_reset_keeps_only_the_names_and_an_old_tab_is_led_to_the_new_spinner(host):
    host.seat(total0="900")
    host.play("next")
    door, version = host.door, host.game.version
    host.client.post("/spinner/reset/")
    assert host.table == [("Owls", 0, 0), ("Foxes", 0, 0), ("Otters", 0, 0)]
    assert host.game.state.round.number == 1
    stale = host.client.post(door, {"action": "spin", "version": version}, headers=HTMX)
    assert stale.status_code == 409
    assert "Open the spinner" in stale.text


def test_a_move_made_while_the_seats_change_is_not_dropped(host, monkeypatch):
    form, read = host.players_form(), host.game
    host.play("wrong")
    with monkeypatch.context() as patch:
        patch.setattr(services, "current_spinner", lambda browser: read)
        reply = host.client.post("/spinner/players/", form | {"players": 5})
    assert (reply.status_code, host.game.id, host.game.state.turn) == (409, read.id, 1)


def test_new_spinners_count_against_the_hourly_limit_but_play_goes_on(host, settings):
    settings.WOF_GAMES_AN_HOUR = 1
    refused = [Host().play("spin"), host.seat(players=4), host.client.post("/spinner/reset/")]
    assert [(each.status_code, "Too many" in each.text) for each in refused] == [(429, True)] * 3
    assert (host.play("wrong").status_code, host.seat(name0="Hares").status_code) == (200, 303)
    assert Game.objects.count() == 1
