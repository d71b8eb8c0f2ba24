"""Every guest may lock in one sealed answer in each round."""

from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import service
from games.lock_ins import phone, services
from games.models import Answer
from games.rules import QUICKFIRE, Refused
from games.rules.rulebook import Pace
from games.rules.stars import Tiles, tiles_of
from games.rules.state import Mode
from games.visitors.browsers import Visitor, hashed
from tests.games.lock_ins.hall import Hall
from tests.games.rooms.party import browser
from tests.games.rules.table import BONUS_PHRASE, PHRASE, Table

pytestmark = pytest.mark.django_db

SECOND = "PIECE OF CAKE"


def quickfire(*answers, pace=Pace.OFF):
    return Table(*answers, rules=QUICKFIRE, pace=pace)


@pytest.mark.parametrize(
    ("board", "tiles", "stars"),
    [
        ("_____", (5, 5), 100),
        ("P_E__ __ _A__", (8, 11), 73),
        ("_'S 24-7, É!", (1, 3), 34),
        ("____ HALF", (4, 8), 50),
        ("_" + "A" * 120, (1, 121), 1),
    ],
)
def test_stars_are_the_share_of_hidden_tiles_rounded_up(board, tiles, stars):
    assert (tiles_of(board), Tiles(*tiles).stars) == (tiles, stars)


def test_the_guest_of_the_worked_toss_up_has_73_stars():
    hall = Hall(quickfire(SECOND))
    table = hall.play().next().next().next().next()
    hall.lock_in("Ann", "piece of cake")
    assert (hall.says("#along"), hall.state["locked_in"], hall.stars) == ("1 locked in", 1, {})
    table.play("buzz", seat=1).solve("piece of pie").next().play("buzz", seat=2).solve()
    assert (table.totals, hall.stars) == ([0, 0, 1000], {"Ann": 73})
    assert hall.says("#own-note", "Ann") == "You had it! 73 stars."
    assert hall.says("#own-stars", "Ann") == "Ann 73 Place 1 of 1"


def test_tiles_that_time_has_turned_count():
    hall = Hall(quickfire(SECOND, pace=Pace.USUAL))
    hall.play().next()
    with patch.object(service, "time") as clock:
        clock.time.return_value = 3.7  # A tile turns every 1.2 seconds.
        hall.lock_in("Ann", SECOND)
        clock.time.return_value = 60
        assert hall.state["phase"] == "round_over"
    assert hall.stars == {"Ann": 73}


def test_a_lock_in_is_no_move_and_stars_are_no_money():
    hall = Hall()
    before = hall.game
    assert hall.lock_in("Ann", PHRASE).status_code == 200
    assert hall.lock_in("Ann", PHRASE, headers={}).status_code == 303
    after = hall.game
    assert (after.version, after.state, after.undoable) == (before.version, before.state, 0)
    assert after.room_changes > before.room_changes
    assert (hall.play().solve().totals, hall.stars) == ([0, 0, 0], {"Ann": 100})


def test_a_replacement_scores_from_its_own_moment():
    hall = Hall(audience=["Ann", "Bob", "Cy"])
    for name, answer in {"Ann": PHRASE, "Bob": "no idea", "Cy": PHRASE}.items():
        hall.lock_in(name, answer)
    table = hall.play().spin(600).call("T")
    hall.lock_in("Bob", "Better late, than never!")
    hall.lock_in("Cy", "second thoughts")
    assert hall.state["locked_in"] == Answer.objects.count() == 3
    table.solve()
    assert hall.stars == {"Ann": 100, "Bob": 79}
    assert hall.says("#own-note", "Cy") == "Not this time. You said “second thoughts”."


def test_seated_guests_lock_in_too_and_stars_add_up_over_rounds():
    hall = Hall(Table(PHRASE, SECOND), audience=[], teams=[["Ann"], ["Bob"]])
    hall.lock_in("Ann", PHRASE)
    table = hall.play().solve().next()
    assert hall.state["locked_in"] == 0
    hall.lock_in("Ann", SECOND)
    hall.lock_in("Bob", SECOND)
    table.solve()
    assert hall.stars == {"Ann": 200, "Bob": 100}
    assert hall.says("#own-stars", "Bob") == "Bob 100 Place 2 of 2"


def test_a_bonus_that_is_lost_is_judged_too():
    hall = Hall(Table(totals=[900]).to_bonus())
    worth = tiles_of(hall.state["board"]).stars
    hall.lock_in("Ann", BONUS_PHRASE)
    hall.play().pass_turn()
    assert hall.stars == {"Ann": worth}


def test_a_shown_puzzle_stays_closed_after_an_undo_and_is_judged_once():
    hall = Hall(audience=["Ann", "Bob"])
    hall.lock_in("Ann", PHRASE)
    table = hall.play().solve()
    assert hall.lock_in("Bob", PHRASE).status_code == 422
    table.undo()
    late = hall.lock_in("Bob", PHRASE)
    assert (late.status_code, late.text) == (422, "Too late: this puzzle's answer has been shown.")
    assert (hall.lock_in("Ann", "changed my mind").status_code, hall.stars) == (422, {})
    table.solve()
    assert hall.stars == {"Ann": 100}


def test_a_shown_puzzle_stays_closed_when_its_whole_round_is_undone_and_played_again():
    hall = Hall(Table(PHRASE, SECOND), audience=[])
    hall.play().solve().next().solve().undo().undo().next()
    hall.join("Latecomer")
    assert hall.lock_in("Latecomer", SECOND).status_code == 422


def test_an_undone_letter_leaves_the_lock_ins_open_but_has_been_seen():
    hall = Hall()
    hall.play().spin(600).call("T").undo()
    assert hall.page("Ann").select_one("#along-cue")["data-stars"] == "79"
    assert hall.lock_in("Ann", PHRASE).text == "Locked in, for 79 stars if it is right."
    hall.play().undo().solve()
    assert hall.stars == {"Ann": 79}


@pytest.mark.parametrize(
    "deal_again",
    [
        lambda table: table.solve().next(),
        lambda table: table.play("skip"),
        lambda table: table.solve().undo().play("skip"),
    ],
    ids=["a later round", "a skip", "an undo"],
)
@pytest.mark.parametrize("early", [["Bob"], []], ids=["in a room", "before the room"])
def test_an_answer_that_was_shown_stays_closed_when_it_is_dealt_again(deal_again, early):
    hall = Hall(Table(PHRASE, PHRASE, PHRASE), audience=early)
    deal_again(hall.play())
    hall.join("Ann")
    assert hall.lock_in("Ann", PHRASE).status_code == 422
    hall.play().solve()
    assert hall.says("#own-note", "Ann") == "This puzzle scores no stars."
    assert "Ann" not in hall.results()


@pytest.mark.parametrize("action", ["skip", "quit"])
def test_a_skipped_or_quit_puzzle_scores_nothing(action):
    hall = Hall(Table(PHRASE, SECOND, SECOND))
    hall.lock_in("Ann", PHRASE)
    hall.play().play(action)
    assert (hall.stars, hall.state["locked_in"]) == ({}, 0)


def test_a_skip_that_ends_the_game_scores_nothing():
    hall = Hall(Table(PHRASE, rounds=1, listed=True, bonus=BONUS_PHRASE, totals=[5]), pasted=True)
    hall.lock_in("Ann", PHRASE)
    hall.play().play("skip")
    assert hall.stars == {}


def test_a_skip_shows_the_answer_and_so_closes_the_puzzle():
    hall = Hall(Table(PHRASE, SECOND, SECOND))
    hall.play().play("skip").undo()
    assert hall.lock_in("Ann", PHRASE).status_code == 422


def test_a_lock_in_from_a_page_of_an_earlier_puzzle_is_refused():
    hall = Hall(Table(PHRASE, SECOND))
    table = hall.play().solve().next()
    came_up_at = table.game.version
    table.spin(600)
    refused = hall.lock_in("Ann", PHRASE, version=came_up_at - 1)
    assert (refused.status_code, hall.state["locked_in"]) == (409, 0)
    assert "earlier puzzle" in refused.text
    assert hall.lock_in("Ann", SECOND, version=came_up_at).status_code == 200


def test_a_puzzle_that_the_host_takes_back_takes_its_lock_ins_along():
    hall = Hall(Table(mode=Mode.HOSTED))
    assert hall.lock_in("Ann", SECOND).text == "No puzzle is up yet."
    table = hall.play().next()
    showing_the_first = table.game.version
    hall.lock_in("Ann", SECOND)
    table.undo().play("choose", category="Food", answer=SECOND)
    assert hall.lock_in("Ann", PHRASE, version=showing_the_first).status_code == 409
    table.play("right")
    assert hall.stars == {}


def test_a_lock_in_that_a_solve_overtakes_is_refused_and_one_that_a_letter_does_is_kept():
    hall = Hall()
    ann, loaded = Visitor(hashed("Ann-phone")), hall.game
    table = hall.play().spin(600).call("T")
    assert services.lock_in(loaded, PHRASE, ann) == 79
    loaded = hall.game
    table.solve()
    with pytest.raises(Refused, match="Too late"):
        services.lock_in(loaded, "too late", ann)
    assert hall.stars == {"Ann": 79}


@pytest.mark.parametrize("answer", ["", "  ", "123", "привет", "a\0b", "x" * 301])
def test_a_bad_answer_is_refused_and_the_last_one_stays(answer):
    hall = Hall()
    hall.lock_in("Ann", PHRASE)
    assert hall.lock_in("Ann", answer).status_code == 422
    hall.play().solve()
    assert hall.stars == {"Ann": 100}


@pytest.mark.parametrize("version", ["soon", "-1", "9" * 5000])
def test_a_malformed_version_is_named(version):
    refused = Hall().lock_in("Ann", PHRASE, version=version)
    assert (refused.status_code, refused.text) == (400, "The version must be a whole number.")


def test_without_javascript_a_refusal_keeps_what_was_typed():
    refused = Hall().lock_in("Ann", "1234", headers={})
    assert (refused.status_code, 'name="answer" value="1234"' in refused.text) == (422, True)


def test_only_a_guest_may_lock_in():
    hall = Hall()
    hall.phones |= {"table": hall.table, "watcher": browser("a stranger")}
    hall.leave("Ann")
    assert {hall.lock_in(name, PHRASE).status_code for name in hall.phones} == {403}


def test_the_stage_names_the_first_three_right_answers_and_at_the_end_the_best_solvers():
    names = ["Ann", "Bob", "Cy", "Di", "Ed"]
    hall = Hall(Table(rounds=1, totals=[900]), audience=names)
    hall.lock_in("Bob", "a wrong one")
    hall.lock_in("Ed", PHRASE)
    hall.lock_in("Cy", PHRASE)
    table = hall.play().spin(600).call("T")
    hall.lock_in("Ann", PHRASE)
    hall.lock_in("Di", PHRASE)
    table.solve()
    assert hall.says("#along .first p") == "4 of 5 had it"
    assert hall.lists("#along li") == ["1 Ed 100", "2 Cy 100", "3 Ann 79"]
    hall.leave("Ed")
    assert hall.lists("#along li") == ["1 Cy 100", "2 Ann 79", "3 Di 79"]
    table.next().pass_turn()
    assert hall.lists("#along .best li", "Bob") == ["1 Cy 100", "2 Ann 79", "2 Di 79"]


def test_those_who_had_it_are_counted_among_all_who_were_there():
    hall = Hall(audience=[f"Guest {number}" for number in range(30)])
    hall.lock_in("Guest 1", PHRASE)
    hall.lock_in("Guest 2", PHRASE)
    hall.play().solve()
    hall.join("Latecomer")
    assert hall.says("#along .first p") == "2 of 30 had it"


def test_guests_who_are_level_with_the_last_one_named_are_counted():
    hall = Hall(audience=[f"Guest {number}" for number in range(13)])
    for name in list(hall.phones)[:12]:
        hall.lock_in(name, PHRASE)
    hall.play().solve().play("quit")
    assert hall.lists("#along .best li")[4:] == ["1 Guest 4 100", "+7 more"]
    assert hall.lists(".best-solvers li", path="record/")[9:] == ["1 Guest 9 100", "+2 more"]


def test_statements_do_not_grow_with_the_room():
    def statements(guests):
        hall = Hall(Table(PHRASE, SECOND), audience=[f"Guest {n}" for n in range(guests)])
        table = hall.play().solve().next()
        for number, name in enumerate(hall.phones):
            with CaptureQueriesContext(connection) as locking_in:
                hall.lock_in(name, [SECOND, f"guess {number}"][number % 2])
        counts = [len(locking_in)]
        with CaptureQueriesContext(connection) as ending:
            own = phone.own_results(table.solve().game)
        assert sum("You had it" in html for html in own.values()) == guests / 2
        return [*counts, len(ending)]

    assert statements(2) == statements(20)
