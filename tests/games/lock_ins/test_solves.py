"""A solve is the answer of the guest who gave it, as a lock-in is."""

import pytest

from games.rules import QUICKFIRE
from games.rules.rulebook import Pace
from games.rules.state import Mode
from tests.games.lock_ins.hall import Hall
from tests.games.rules.table import BONUS_PHRASE, PHRASE, Table

pytestmark = pytest.mark.django_db

TEAMS = [["Ann", "Abe"], ["Bob"]]


def hosted(teams=(["Ann"], ["Bob"])):
    return Hall(Table(mode=Mode.HOSTED).next(), audience=[], teams=teams)


def test_a_solve_from_a_phone_scores_at_that_board():
    hall = Hall(audience=[], teams=TEAMS)
    hall.play().spin(600).call("T")
    hall.by("Ann", "solve", answer=PHRASE.lower())
    assert hall.says("#own-note", "Ann") == "You had it! 79 stars."
    assert hall.says("#along .first p") == "1 of 3 had it"
    assert hall.results() == {
        "Ann": ["79 at 4 of 19 tiles"],
        "Abe": ["No answer"],
        "Bob": ["No answer"],
    }


@pytest.mark.parametrize(("locked_in", "stars"), [(PHRASE, 100), ("no idea", 79)])
def test_a_solve_replaces_a_lock_in_unless_that_is_better(locked_in, stars):
    hall = Hall(audience=[], teams=TEAMS)
    hall.lock_in("Ann", locked_in)
    hall.play().spin(600).call("T")
    hall.by("Ann", "solve", answer=PHRASE)
    assert hall.stars == {"Ann": stars}


def test_a_toss_up_is_the_answer_of_whoever_buzzed():
    table = Table("PIECE OF CAKE", rules=QUICKFIRE, pace=Pace.OFF)
    hall = Hall(table, audience=[], teams=TEAMS)
    hall.play().next().next().next().next()
    for name, answer in {"Bob": "piece of lake", "Abe": "piece of cake"}.items():
        hall.by(name, "buzz")
        hall.by(name, "solve", answer=answer)
    assert hall.says("#own-note", "Bob") == "Almost! You said “piece of lake”."
    assert hall.results() == {
        "Abe": ["73 at 3 of 11 tiles"],
        "Ann": ["No answer"],
        "Bob": ["piece of lake Almost"],
    }


def test_a_solved_bonus_and_a_last_letter_count_too():
    hall = Hall(Table(totals=[900]).to_bonus(), audience=[], teams=[["Ann"]])
    hall.play().pick("ZVJA")
    hall.by("Ann", "solve", answer=BONUS_PHRASE)
    assert list(hall.stars) == ["Ann"]
    hall = Hall(Table("TOT"), audience=[], teams=[["Ann"]])
    hall.play().spin(600).call("T")
    hall.by("Ann", "buy", letter="O")
    assert hall.stars == {"Ann": 34}


def test_the_host_rules_on_a_seats_guest():
    hall = hosted()
    hall.play().play("wrong").play("right")
    assert hall.says("#own-note", "Ann") == "Not this time."
    assert hall.results() == {"Bob": ["100 Knew it"], "Ann": ["Wrong"]}


def test_a_ruling_that_is_undone_does_not_count_until_it_is_made_again():
    hall = hosted()
    hall.lock_in("Ann", "no idea")
    table = hall.play().play("right").undo().play("wrong").play("right")
    assert hall.stars == {}
    table.undo().undo().play("right")
    assert hall.results() == {"Ann": ["100 Knew it"], "Bob": ["No answer"]}


def test_a_wrong_ruling_that_is_undone_leaves_no_answer():
    hall = hosted()
    hall.play().play("wrong").undo().pass_turn().play("right")
    assert hall.results()["Ann"] == ["No answer"]


@pytest.mark.parametrize(("waited", "stars"), [(0, {"Ann": 100}), (60, {})])
def test_the_host_rules_on_the_member_whom_the_stage_names(waited, stars):
    hall = hosted(TEAMS)
    hall.idle_for(waited)
    hall.play().play("right")
    assert (hall.state["phase"], hall.stars) == ("round_over", stars)


@pytest.mark.parametrize("teams", [TEAMS, [["Ann"]]])
def test_what_the_table_types_to_move_on_is_no_guests_answer(teams):
    hall = Hall(audience=[], teams=teams)
    hall.lock_in("Ann", "no idea")
    hall.move(hall.table, "solve", answer=PHRASE)
    assert (hall.state["phase"], hall.stars) == ("round_over", {})


def test_a_teammate_who_takes_over_has_the_answer():
    hall = Hall(audience=[], teams=TEAMS)
    hall.idle_for(60)
    hall.by("Abe", "solve", answer=PHRASE)
    assert hall.stars == {"Abe": 100}


def test_a_wrong_solve_spoils_no_right_lock_in_and_tells_nothing_of_it():
    hall = Hall(audience=[], teams=[["Ann"], ["Bob"]])
    hall.lock_in("Ann", PHRASE)
    hall.lock_in("Bob", "no idea")
    hall.play().spin(600).call("T")
    for name in ("Ann", "Bob"):
        hall.by(name, "solve", answer="a wrong solve")
        assert hall.says("#own-note", name) == "Locked in, for 100 stars if it is right."
    hall.play().solve()
    assert hall.results() == {"Ann": ["100 Knew it"], "Bob": ["a wrong solve Wrong"]}


def test_a_wrong_solve_is_no_lock_in_and_a_later_lock_in_replaces_it():
    hall = Hall(audience=[], teams=[["Ann"]])
    hall.by("Ann", "solve", answer="a wrong solve")
    assert (hall.state["locked_in"], hall.says("#own-note", "Ann")) == (0, "")
    hall.lock_in("Ann", PHRASE)
    hall.play().solve()
    assert hall.stars == {"Ann": 100}


def test_after_an_undone_solve_nobody_scores_by_copying_it():
    hall = Hall(audience=[], teams=[["Ann"], ["Bob"]])
    hall.by("Ann", "solve", answer=PHRASE)
    hall.play().undo().pass_turn()
    assert hall.by("Bob", "solve", answer=PHRASE).status_code == 303
    assert hall.stars == {"Ann": 100}
