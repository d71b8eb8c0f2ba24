import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Answer, Guest
from games.rules.everyone import SPIN_SECONDS, WHEEL
from games.rules.wedges import Kind
from games.screens import channels
from tests.games.everyone.classroom import CLUES, Pupils, list_of
from tests.games.lists.teacher import Teacher, game_on, submit
from tests.games.lock_ins.hall import words
from tests.games.rooms.party import browser
from tests.games.saved_table import new_bank

FIRST_TILE = SPIN_SECONDS + 10 + len("COMET") / 3


def test_the_wheel_holds_only_amounts_and_the_largest_is_at_most_twice_the_smallest():
    amounts = [wedge.dollars for wedge in WHEEL]
    assert {wedge.kind for wedge in WHEEL} == {Kind.DOLLARS}
    assert min(amounts) < max(amounts) <= 2 * min(amounts)
    assert all(amount % 100 == 0 for amount in amounts)


def test_the_spin_sets_the_stake_and_only_then_shows_the_puzzle(classroom):
    room = classroom()
    before = room.state
    assert (before["round_kind"], before["stake"], before["board"]) == ("everyone", None, "")
    assert CLUES["COMET"] not in str(room.page("Ann"))
    assert room.lock_in("Ann", "comet").content == b"No puzzle is up yet."
    after = room.press("spin").state
    assert (after["board"], after["hint"]) == ("_____", CLUES["COMET"])
    assert after["stake"] in {wedge.dollars for wedge in WHEEL}


@pytest.mark.parametrize(
    ("fields", "seconds"),
    [
        ({}, FIRST_TILE),
        ({"pace": "slow"}, 2 * FIRST_TILE - SPIN_SECONDS),
        ({"text": "comet\nplanet\ngalaxy"}, SPIN_SECONDS + 3),
    ],
)
def test_no_tile_turns_until_there_has_been_time_to_type(classroom, fields, seconds):
    room = classroom(**fields).press("spin")
    assert room.wait(seconds - 0.1)["board"] == "_____"
    assert room.wait(0.2)["board"].count("_") == 4


def test_the_last_tile_never_turns_and_time_ends_the_puzzle(classroom):
    room = classroom().press("spin")
    assert [room.wait_for_a_change()["board"].count("_") for _ in range(5)] == [4, 3, 2, 1, 0]
    assert room.state["phase"] == "round_over"


def test_a_right_answer_wins_the_stake_times_its_stars_and_may_be_replaced(classroom):
    room = classroom(guests=("Ann", "Bob", "Cy", "Di")).press("spin")
    stake = room.state["stake"]
    room.lock_in("Ann", "comet"), room.lock_in("Bob", "moon"), room.lock_in("Cy", "comet")
    room.wait(FIRST_TILE + 0.1)
    worth = f"${stake * 4 // 5}"
    assert room.page("Bob").select_one("#along-cue")["data-stars"] == worth
    assert room.lock_in("Bob", "comet").text == f"Locked in, for {worth} if it is right."
    room.lock_in("Cy", "comes")
    assert room.says("#along .count") == "3 of 4 locked in"
    room.press("reveal")
    assert room.scores == {"Ann": stake, "Bob": stake * 4 // 5, "Cy": 0, "Di": 0}
    assert room.says(".standings h2") == "2 of 4 had it"
    grades = Answer.objects.order_by("person").values_list("grade", flat=True)
    assert list(grades) == ["knew", "helped", "almost", "none"]


def test_no_screen_can_tell_a_right_answer_from_a_wrong_one_before_the_end(classroom):
    room = classroom(teams=[["Ann"], ["Bob"]]).press("spin")

    def all_that_is_sent(answer):
        reply = room.lock_in("Ann", answer).text
        sent = channels.snapshot_of(room.game.at(room.clock.now), None)
        pages = [words(room.page(name).main) for name in (None, "Ann", "Bob")]
        return reply, sent.shared, list(sent.own.values()), pages, room.state, room.scores

    right = all_that_is_sent("comet")
    assert right == all_that_is_sent("cones")
    assert "comet" not in str(right).lower()


def test_it_ends_once_a_tile_has_turned_and_every_answer_fits(classroom):
    room = classroom().press("spin")
    room.lock_in("Ann", "comet"), room.lock_in("Bob", "comet")
    assert room.wait(FIRST_TILE - 0.1)["phase"] == "everyone"
    room.lock_in("Bob", "xxxxx")
    board = room.wait(0.2)["board"]
    room.lock_in("Bob", "comets")
    assert room.state["phase"] == "everyone"
    room.lock_in("Bob", board.replace("_", "x"))
    assert room.state["phase"] == "round_over"


def test_a_late_answer_is_refused_and_an_accepted_one_is_judged_though_nobody_looked(classroom):
    room = classroom().press("spin")
    stake = room.state["stake"]
    room.lock_in("Ann", "comet")
    room.clock.now += 3600
    late = room.lock_in("Bob", "comet")
    assert (late.status_code, late.text[:9]) == (422, "Too late:")
    assert room.scores == {"Ann": stake, "Bob": 0}
    version = room.game.version
    assert "earlier puzzle" in room.press("next").lock_in("Bob", "comet", version=version).text


def test_with_no_clock_the_table_turns_the_tiles_and_ends_it_by_plain_forms(classroom):
    room = classroom(pace="off").press("spin")
    for name in ("Ann", "Bob"):
        assert room.lock_in(name, "comet", headers={}).status_code == 303
    assert room.wait(3600)["board"] == "_____"
    assert [room.press("next").state["board"].count("_") for _ in range(4)] == [4, 3, 2, 1]
    assert room.move(room.table, "next").status_code == 422
    assert room.page().select_one("#do-reveal")["form"] == "move"
    assert room.press("reveal").says("#own-note", "Ann").startswith("You had it!")


def test_a_guest_makes_no_move(classroom):
    room = classroom(teams=[["Ann"], ["Bob"]])
    assert room.by("Ann", "spin").status_code == 403
    room.press("spin")
    assert {room.by("Ann", move).status_code for move in ("reveal", "solve", "buzz")} <= {403, 422}
    assert room.press("reveal").by("Ann", "next").status_code == 403


def test_a_team_scores_the_mean_of_all_who_were_in_it_during_the_puzzle(classroom):
    room = classroom(teams=[["Ann", "Bob", "Cy"], ["Di"], [], ["Ed"]]).press("spin")
    stake = room.state["stake"]
    room.leave("Bob")
    room.join("Flo", 3), room.leave("Flo")
    room.arrange("move-guest", "Cy", to=1)
    for name in ("Ann", "Cy", "Di", "Ed"):
        room.lock_in(name, "comet")
    assert room.press("reveal").totals == [round(stake * 2 / 3), stake, 0, stake // 2]
    assert room.move(room.table, "tick", seat=2).status_code == 422
    second = room.press("next").play_a_puzzle(Ann="planet")
    assert room.state["players"][0]["score"] == second


def test_with_no_phones_the_table_ticks_who_had_it(classroom):
    room = classroom(guests=(), words=1, runs_itself="on")
    stake = room.play_a_puzzle()
    assert room.wait(60)["phase"] == "round_over"
    room.press("tick", seat=0).press("tick", seat=2).press("tick", seat=1).press("tick", seat=0)
    assert room.totals == [0, stake, stake]
    assert len(room.page().select(".ticks [aria-pressed=true]")) == 2
    assert room.press("next").state["winners"] == [1, 2]
    assert not room.page(path="record/").select(".correction")


def test_it_runs_by_itself_after_the_first_spin(classroom):
    room = classroom(runs_itself="on")
    assert room.wait(600)["phase"] == "everyone_spin"
    room.press("spin")
    boards = set()
    while not (state := room.wait_for_a_change())["over"]:
        boards.add(state["board"])
    assert boards >= {"COMET", "PLANET", "GALAXY"}


def test_a_break_stops_the_tiles_and_takes_no_answer(classroom):
    room = classroom().press("spin")
    room.wait(FIRST_TILE - 1)
    assert room.press("pause").wait(600)["board"] == "_____"
    assert room.lock_in("Ann", "comet").status_code == 422
    assert room.press("resume").wait(0.9)["board"] == "_____"
    assert room.wait(0.2)["board"].count("_") == 4


def test_undo_takes_the_scores_back_and_lets_nobody_answer_a_shown_puzzle(classroom):
    room = classroom(teams=[["Ann"], ["Bob"]]).press("spin")
    stake = room.state["stake"]
    room.lock_in("Ann", "comet")
    assert room.wait(60)["phase"] == "round_over"
    assert room.press("undo").wait(60)["stake"] == stake
    assert (room.scores, room.totals) == ({"Ann": 0, "Bob": 0}, [0, 0])
    assert room.lock_in("Bob", "comet").status_code == 422
    room.press("reveal")
    assert (room.scores, room.totals) == ({"Ann": stake, "Bob": 0}, [stake, 0])
    room.press("next").press("undo")
    assert (room.scores, room.totals) == ({"Ann": stake, "Bob": 0}, [stake, 0])


def test_a_skipped_puzzle_scores_nothing(classroom):
    room = classroom(words=2).press("spin")
    room.lock_in("Ann", "comet")
    stake = room.press("skip").play_a_puzzle(Bob="planet")
    assert room.scores == {"Ann": 0, "Bob": stake}
    assert room.press("next").state["over"]


def test_one_score_is_on_the_stage_the_phone_the_record_and_the_results(classroom):
    room = classroom(guests=("Ann", "Bob", "Cy"), words=2)
    score = room.play_a_puzzle(Ann="comet", Bob="comet")
    score += room.press("next").play_a_puzzle(Ann="planet")
    shown = f"${score:,}"
    assert room.says(".standings li > b") == room.says(".own-score", "Ann") == shown
    assert room.press("next").says(".winner h2 bdi") == "Ann"
    assert room.says(".winner > b") == room.says("#along .placed b") == shown
    assert room.state["winners"] == []
    assert room.lists(".verdict", path="record/") == [f"Won by Ann with {shown}"]
    assert room.lists(".guest-results tbody td", path="record/")[0] == shown
    assert [cell.value for cell in room.workbook().active[2]][1:4:2] == ["Ann", score]


def test_the_projector_shows_who_climbed_and_never_who_is_last(classroom):
    room = classroom(guests=("Ann", "Bob", "Cy", "Di"))
    room.play_a_puzzle(Ann="comet", Bob="comet", Cy="comet")
    room.press("next").play_a_puzzle(Ann="planet", Bob="planet", Di="planet")
    room.press("next").play_a_puzzle(Ann="galaxy", Bob="galaxy", Di="galaxy")
    assert room.lists(".standings li bdi") == ["Ann", "Bob"]
    assert room.says("#own-stars", "Cy").endswith(" 1 right")
    assert "Place" not in room.says("#own-stars", "Cy")
    assert "Place 1 of 4" in room.says("#own-stars", "Ann")
    assert "Cy" not in room.press("next").says("main").split()
    assert room.lists(".best-solvers bdi", "Ann", "record/") == ["Ann", "Bob"]


def test_a_guest_who_passes_others_is_shown_to_have_climbed(classroom):
    room = classroom().press("spin")
    for _ in range(4):
        room.wait_for_a_change()
    room.lock_in("Ann", "comet")
    room.press("reveal").press("next").play_a_puzzle(Bob="planet")
    assert room.page().select_one(".standings .climbed")["aria-label"] == "Up 1 place"
    assert room.says("#own-stars .climbed", "Bob") == "Up 1 place"


def test_ending_a_puzzle_takes_as_many_queries_for_a_crowd_as_for_two(classroom):
    def queries(size):
        room = classroom(teams=[[f"Guest {size} {n}" for n in range(size)], []]).press("spin")
        for name in room.phones:
            room.lock_in(name, "comet")
        with CaptureQueriesContext(connection) as made:
            channels.snapshot_of(room.press("reveal").game, None)
        room.press("quit")
        return len(made)

    assert queries(2) == queries(20)


@pytest.mark.parametrize("moves", ["quit", "spin quit", "skip", "spin skip", "spin reveal next"])
@pytest.mark.parametrize("teams", [(), (["Ann"], ["Bob"])])
def test_a_game_that_nobody_scored_in_ends_with_no_winner(classroom, moves, teams):
    room = classroom(words=1, teams=teams)
    for action in moves.split():
        room.press(action)
    assert "No winner this time." in room.says("#card", "Ann")
    assert room.lists(".verdict", path="record/") == ["This game ended with no winner."]
    assert ("COMET" in str(room.page(path="record/"))) == ("quit" not in moves)


def test_a_host_runs_it_from_the_desk(classroom):
    room = classroom(hosted="on")
    key = room.game.desk_key
    for action in ("next", "spin", "reveal"):
        assert room.move(browser("host"), action, desk=key).status_code == 303
        assert browser("host").get(room.desk).status_code == 200
    assert room.state["board"] == "COMET"


def test_playing_again_keeps_the_game_and_the_guests_but_not_their_scores(classroom):
    room = classroom(words=1, rules="", phones="page")
    room.play_a_puzzle(Ann="comet")
    room.go_to(room.press("next").table.post(f"{room.url}again/")["Location"])
    assert (room.state["rules"], room.scores) == ("everyone", {"Ann": 0, "Bob": 0})


def test_a_bank_gives_ten_puzzles_and_no_place_on_the_leaderboard(db):
    table = browser("table")
    started = table.post("/", {"rules": "everyone", "bank": new_bank(12).pk}, follow=True)
    game = game_on(started)
    assert (game.state.rules.puzzles_needed, game.may_be_listed) == (10, False)


def test_a_guest_needs_no_seat_unless_there_are_teams(classroom):
    assert classroom().guests == {"Ann": None, "Bob": None}


@pytest.mark.parametrize(
    ("text", "fields", "rules", "rounds"),
    [
        (list_of(12), {"phones": "page"}, "everyone", 12),
        (list_of(12), {"teams": "on"}, "everyone", 12),
        (list_of(12), {"rules": "everyone", "rounds": "10"}, "everyone", 10),
        (list_of(12), {}, "classic", 4),
        (list_of(12), {"phones": "page", "rules": "classic"}, "classic", 4),
        ("\n".join(CLUES), {"phones": "page"}, "classic", 4),
    ],
    ids=range(6),
)
def test_it_is_the_default_for_a_list_with_hints_on_phones(classroom, text, fields, rules, rounds):
    state = classroom(guests=(), text=text, **{"rules": ""} | fields).state
    assert (state["rules"], state["rounds"]) == (rules, rounds)


def test_a_lists_game_tab_starts_it_with_phones(db):
    teacher = Teacher(list_of(5))
    lobby = submit(teacher.client, teacher.get("game/"), "Start game", occasion="phones")
    rules = game_on(lobby).state.rules
    assert (rules.name, rules.rounds, rules.bonus) == ("everyone", 5, False)
    assert lobby.request["PATH_INFO"].endswith("/phones/")


def test_computers_do_not_play_it(classroom):
    fields = {"list": classroom().saved.copy_key, "rules": "everyone", "seat2": "hard"}
    assert "Computers do not play Everyone answers." in browser("table").post("/", fields).text


def test_thirty_pupils_in_uneven_teams_are_placed_by_what_they_knew(classroom):
    pupils = Pupils(seed=1)
    room = classroom(teams=pupils.teams, words=15, runs_itself="on").press("spin")
    began = room.clock.now
    for word in CLUES:
        spun, state = room.clock.now, room.state
        waiting = {name: pupils.plan(name, word) for name in pupils.ability}
        while state["phase"] == "everyone":
            for name, (seconds, tiles, typed) in list(waiting.items()):
                if room.clock.now - spun >= seconds and state["toss_up"]["turned"] >= tiles:
                    room.lock_in(name, typed)
                    del waiting[name]
            state = room.wait(2)
        while not (state["phase"] == "everyone" or state["over"]):
            state = room.wait_for_a_change()
    assert pupils.rank_correlation(room.scores) >= 0.9
    assert room.clock.now - began < 10 * 60
    for team, total in zip(pupils.teams, room.totals, strict=True):
        assert total == pytest.approx(sum(map(room.scores.get, team)) / len(team), abs=8)


def test_the_lobby_offers_no_move_to_a_guest_who_has_nowhere_to_go(classroom):
    room = classroom()
    page = room.page(path=f"phones/?guest={Guest.objects.first().pk}")
    assert "Remove from the room" in page.text
    assert "Move to" not in page.select_one("#editor").text
