"""Removing players, and corrections, on the Players page."""

import pytest

from games.models import Round
from games.rules import Phase
from games.rules.wedges import Kind
from tests.games.spinner.host import Host, fields_of
from tests.puzzles.pages import soup

PAGE = "/spinner/players/"


def error_beside(reply, field):
    return soup(reply).select_one(f"#id_{field}_error").text


def test_every_row_has_remove_and_enter_presses_none_of_them(host):
    page = soup(host.client.get(PAGE))
    labels = [button["aria-label"] for button in page.select("button[name=remove]")]
    assert labels[:3] == ["Remove Owls", "Remove Foxes", "Remove Otters"]
    assert not page.select_one(".seating button").has_attr("name")


@pytest.mark.parametrize("leaver", [0, 1])
def test_those_who_stay_keep_their_money_tokens_and_turn(host, leaver):
    host.play("give_turn", seat=2)
    host.spin(Kind.WILD)
    host.play("call", hits=2)
    host.spin(900)
    before = host.game.state
    assert host.seat(remove=leaver).status_code == 303
    after = host.game.state
    assert after.players == (before.players[1 - leaver], before.players[2])
    assert (after.player.name, after.phase, after.stake) == ("Otters", Phase.CALL, before.stake)


def test_a_player_with_money_leaves_once_that_is_accepted_and_the_next_is_up(host):
    host.play("wrong")
    host.spin(Kind.WILD)
    host.play("call", hits=1)
    asked = host.seat(remove=1, total2="40")
    accepted = soup(asked).select_one("[name=accepted]")["value"]
    assert (
        accepted == "Foxes would leave with $500 from this round. Foxes would leave with the Wild."
    )
    assert len(host.table) == 3
    host.client.post(PAGE, fields_of(asked) | {"accepted": accepted})
    assert (host.table, host.game.state.turn) == ([("Owls", 0, 0), ("Otters", 0, 40)], 1)


def test_a_double_click_on_remove_removes_one_player(host):
    host.seat(players=4)
    form = host.players_form() | {"remove": 1}
    assert [host.client.post(PAGE, form).status_code for _ in range(2)] == [303, 409]
    assert [name for name, *_ in host.table] == ["Owls", "Otters", "Player 4"]


def test_an_old_page_never_corrects_whoever_has_moved_into_that_row(host):
    form = host.players_form()
    host.seat(remove=1)
    reply = host.client.post(PAGE, form | {"total1": "900"})
    assert "The players changed" in reply.text
    assert host.table == [("Owls", 0, 0), ("Otters", 0, 0)]


@pytest.mark.django_db
def test_unnamed_players_keep_their_numbers_and_a_newcomer_gets_a_free_one():
    host = Host()
    host.seat(remove=1, total2="5")
    host.seat(players=3)
    assert host.table == [("Player 1", 0, 0), ("Player 3", 0, 5), ("Player 4", 0, 0)]


def test_the_last_two_players_stay(host):
    host.seat(remove=0)
    reply = host.seat(remove=0)
    assert (reply.status_code, len(host.table)) == (422, 2)
    assert "needs two players" in reply.text


@pytest.mark.parametrize("seats", [{}, {"players": 4}, {"remove": 0}])
def test_after_a_solve_scores_count_by_the_same_rules_when_the_seats_change(host, seats):
    host.play("wrong")
    host.seat(score1="700")
    host.play("right")
    before = host.game
    refused = host.seat(score2="300", **seats)
    assert (refused.status_code, host.game) == (422, before)
    assert "Correct the total instead" in error_beside(refused, "score2")
    host.seat(score1="1,700", **seats)
    assert ("Foxes", 1700, 1700) in host.table


@pytest.mark.parametrize("seats", [{}, {"players": 4}])
def test_money_earned_while_the_page_is_open_is_noticed(host, seats):
    form = host.players_form()
    host.spin(600)
    host.play("call", hits=1)
    refused = host.client.post(PAGE, form | seats | {"score0": "100"})
    assert "changed meanwhile, to $600" in error_beside(refused, "score0")
    assert host.table[0] == ("Owls", 600, 0)
    host.client.post(PAGE, fields_of(refused))
    assert (host.table[0], len(host.table)) == (("Owls", 100, 0), seats.get("players", 3))


def test_a_post_with_only_the_fields_to_change_is_still_accepted(host):
    reply = host.client.post(PAGE, {"players": 4, "name3": "Hares", "total0": "70"})
    assert (reply.status_code, host.table[::3]) == (303, [("Owls", 0, 70), ("Hares", 0, 0)])


def test_the_record_keeps_the_rounds_from_before_a_change_of_seats(host):
    for seat in (2, 1):
        host.play("give_turn", seat=seat)
        host.seat(**{f"score{seat}": seat * 100})
        host.play("right")
        host.play("next")
    host.seat(remove=1, players=4, accepted="Foxes would leave with a total of $100.")
    rounds = Round.objects.filter(game_id=host.game.id).values_list("number", "solver", "totals")
    assert list(rounds) == [(1, 1, [0, 200, 0]), (3, None, [0, 200, 0])]
