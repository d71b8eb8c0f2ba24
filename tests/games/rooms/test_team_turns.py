"""A team's turns go round its members."""

import pytest

from games.rules import QUICKFIRE
from games.rules.rulebook import Pace
from tests.games.lock_ins.hall import Hall
from tests.games.rules.table import PHRASE, Table

pytestmark = pytest.mark.django_db

TEAMS = [["Ann", "Abe", "Ava"], ["Bob", "Bea"]]


def two_teams(table=None):
    return Hall(table or Table(players=2), audience=[], teams=TEAMS)


def who_may_move(hall):
    """As their own pages have it."""
    return [name for name in hall.phones if hall.page(name).select("#hands:not([disabled])")]


def test_turns_go_round_the_members_of_each_team():
    hall = two_teams()
    for name in ["Ann", "Bob", "Abe", "Bea", "Ava", "Bob", "Ann"]:
        assert who_may_move(hall) == [name]
        assert hall.by(name, "pass").status_code == 303


def test_a_member_keeps_the_whole_turn_and_the_others_are_told_who_plays():
    hall = two_teams()
    hall.play().spin(600).call("T")
    refused = hall.by("Abe", "spin")
    assert refused.status_code == 403
    assert "Ann plays for your team now." in refused.text
    assert hall.says(".mover span", "Abe") == hall.says(".mover span") == "Ann plays for Team 1"
    assert hall.by("Ann", "buy", letter="E").status_code == 303


def test_after_20_seconds_without_a_move_any_member_may_play():
    hall = two_teams()
    hall.idle_for(15)
    assert hall.by("Abe", "spin").status_code == 403
    hall.idle_for(5)
    assert hall.by("Bob", "pass").status_code == 403
    assert who_may_move(hall) == TEAMS[0]
    assert hall.by("Ava", "pass").status_code == 303
    hall.by("Bob", "pass")
    assert who_may_move(hall) == ["Abe"]


def test_the_table_can_always_play_for_a_seat():
    hall = two_teams()
    assert [hall.move(hall.table, "pass").status_code for _ in range(2)] == [303, 303]
    assert who_may_move(hall) == ["Abe"]


def test_a_new_round_is_a_new_turn_and_any_member_goes_on_to_it():
    hall = two_teams()
    hall.by("Ann", "pass")
    hall.by("Bob", "solve", answer=PHRASE)
    assert hall.by("Bea", "next").status_code == 303
    assert who_may_move(hall) == ["Bea"]


def test_undo_gives_the_turn_back_to_the_member_who_had_it():
    hall = two_teams()
    table = hall.play().pass_turn().pass_turn().pass_turn()
    for name in ["Abe", "Bob", "Ann"]:
        table.undo()
        assert who_may_move(hall) == [name]
    table.pass_turn().pass_turn()
    assert who_may_move(hall) == ["Abe"]


def test_a_latecomer_takes_no_turn_in_progress_and_one_who_leaves_holds_up_nobody():
    hall = two_teams()
    table = hall.play().pass_turn().pass_turn().pass_turn()
    hall.join("Ben", 1)
    assert who_may_move(hall) == ["Bea"]
    hall.leave("Bea")
    assert who_may_move(hall) == ["Bob", "Ben"]
    table.pass_turn().pass_turn()
    assert who_may_move(hall) == ["Ben"]


def test_in_the_bonus_round_any_member_may_act():
    hall = two_teams(Table(players=2, totals=[900]).to_bonus())
    assert who_may_move(hall) == TEAMS[0]
    assert hall.by("Ava", "pass").status_code == 303


@pytest.fixture
def toss_up():
    return two_teams(Table(rules=QUICKFIRE, pace=Pace.OFF, players=2).next())


def test_any_member_may_buzz_the_one_who_did_answers_and_a_lock_out_covers_the_team(toss_up):
    assert who_may_move(toss_up) == TEAMS[0] + TEAMS[1]
    assert toss_up.by("Ava", "buzz").status_code == 303
    toss_up.idle_for(60)
    assert toss_up.by("Ann", "solve", answer=PHRASE).status_code == 403
    assert toss_up.by("Ava", "solve", answer="not this").status_code == 303
    assert toss_up.by("Abe", "buzz").status_code == 422
    toss_up.play().undo()
    assert who_may_move(toss_up) == ["Ava"]


def test_any_member_answers_a_buzz_that_the_table_made(toss_up):
    toss_up.by("Bob", "buzz")
    toss_up.play().undo().play("buzz", seat=1)
    assert who_may_move(toss_up) == TEAMS[1]


def test_whoever_took_over_keeps_the_turn_and_the_order_goes_on_as_before():
    hall = two_teams()
    hall.play().spin(600)
    hall.idle_for(20)
    assert hall.by("Ava", "call", letter="T").status_code == 303
    assert who_may_move(hall) == ["Ava"]
    hall.by("Ava", "pass")
    hall.by("Bob", "pass")
    assert who_may_move(hall) == ["Abe"]


def test_a_turn_that_the_table_took_over_stays_open_to_the_team():
    hall = two_teams()
    hall.idle_for(20)
    hall.play().spin(600)
    assert who_may_move(hall) == TEAMS[0]


def test_only_the_table_begins_a_toss_up_between_teams():
    hall = two_teams(Table(rules=QUICKFIRE, pace=Pace.OFF, players=2))
    assert {hall.by(name, "next").status_code for name in hall.phones} == {403}
    assert hall.move(hall.table, "next").status_code == 303


def test_a_browser_comes_back_to_its_own_team_and_a_newcomer_sits_out_the_bonus_round():
    hall = two_teams(Table(players=2, totals=[900]).to_bonus())
    open_letters = sorted(hall.state["letters"], key="AEIOU".__contains__)
    hall.play().pick("".join([*open_letters[:3], open_letters[-1]]))
    for name in ("Bob", "Ava"):
        hall.leave(name)
        hall.join(name, 0)
    hall.join("Newcomer", 0)
    assert (hall.guests["Bob"], who_may_move(hall)) == (1, TEAMS[0])
    assert "too late" in hall.by("Newcomer", "pass").text
    assert not hall.state["over"]
