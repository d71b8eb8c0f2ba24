"""Whatever a past release stored, this one upgrades, opens and plays to the end.

Each site is upgraded once, so its checks are subtests of one test.
"""

import csv
import re

import pytest

from games.rules import Phase
from tests.durability.contestant import SAYINGS, play_to_the_end, play_until
from tests.durability.stored import (
    ASSIGNMENT,
    BROWSER_COOKIE,
    FOLDER,
    LIST_TITLE,
    PUPIL,
    SCHOOL,
    unpack,
)
from tests.servers import ON_POSTGRESQL
from tests.site.moving import move_to_postgresql
from tests.site.visitor import PASSWORD, Visitor

SCHOOL_DUMP = FOLDER / "1.1.0-school.sql"
DUMPS = sorted(set(FOLDER.glob("*.sql")) - {SCHOOL_DUMP})
STALE = "Was a migration rewritten? Before a release, run python -m tests.durability.store_site"
TABLE = BROWSER_COOKIE.partition("=")[2]
CLASS, PARTY, OLD_LISTS = SCHOOL["class"], SCHOOL["party"], SCHOOL["old_lists"].values()
PRIZE = "Five minutes of extra break"


@pytest.fixture(params=["upgraded", "moved from SQLite"] if ON_POSTGRESQL else ["upgraded"])
def stored_site(request, new_server):
    """Gives a server that has a dump's site, not yet started, and the games as they were stored."""

    def prepare(dump):
        moves = request.param != "upgraded"
        server = new_server(database_url="") if moves else new_server()
        (server.data_dir / "secret-key").write_text(SCHOOL["secret_key"])
        games = unpack(dump, server)
        if moves:
            server.start().stop()
            server = move_to_postgresql(server, new_server())
        return server, games

    return prepare


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
@pytest.mark.matrix(sample=1)
def test_every_game_of_a_stored_site_is_played_to_its_end(dump, stored_site, some):
    server, games = stored_site(dump)
    sample = some(games, 4)
    with server, Visitor(server, cookies={"wof_browser": TABLE}) as player:
        assert player.get("/").is_success, STALE
        for stored in games:
            if stored.get("puzzle_set_id"):
                check_the_assignment_goes_on(server, player, stored)
            elif stored.get("title") == LIST_TITLE:
                finish(player, stored)
                check_the_list_and_its_room(player, stored)
            elif stored in sample:
                finish(player, stored)
            else:
                player.get(f"/games/{stored['id']}/").raise_for_status()

        assert "Owls" in player.get("/leaderboard/").text
        check_the_admin_logs_in(player)


def test_every_link_that_a_school_gave_out_leads_where_it_did(stored_site, subtests):
    server, _ = stored_site(SCHOOL_DUMP)
    checks = [
        check_the_results_of_the_first_game,
        check_the_first_game_is_a_lesson_of_its_list,
        check_the_guests_are_in_the_second_game,
        check_the_qr_code_joins_and_blocked_words_are_refused,
        check_the_list_keeps_its_wheel_and_its_links,
        check_old_lists_show_and_play_for_anyone,
        check_old_lists_are_edited_by_their_owners_alone,
        check_the_desk_shows_the_answer_and_hosts,
        check_the_carry_on_link_takes_the_table,
    ]
    with server, Visitor(server) as visitor:

        def as_browser(token, **cookies):
            visitor.cookies = {"wof_browser": token, **cookies}
            visitor.get("/").raise_for_status()
            return visitor

        for check in checks:
            with subtests.test(check.__name__):
                check(as_browser)
        check_the_admin_logs_in(visitor)


def text_at(visitor, path):
    return visitor.get(path).raise_for_status().text


def check_the_admin_logs_in(visitor):
    admin = visitor.submit("/admin/login/?next=/admin/", username="quizmaster", password=PASSWORD)
    assert "Backstage" in admin.text


def check_the_results_of_the_first_game(as_browser):
    table, game = as_browser(TABLE), CLASS["first_game"]
    record = text_at(table, f"{game}record/")
    assert all(words in record for words in (*SAYINGS[:4], "Heron", "butter late than never"))
    sheet = text_at(table, f"{game}results.csv").removeprefix("\ufeff")
    now = {row["Name"]: row for row in csv.DictReader(sheet.splitlines())}
    header, *rows = CLASS["results"]
    then = {row[1]: dict(zip(header, row, strict=True)) for row in rows}
    assert now.keys() == then.keys()
    for name, row in then.items():
        assert now[name] == row | ({"Place": ""} if row["Stars"] == "0" else {})
    assert all(grade in record for grade in ("Knew it", "at 3 of 20 tiles", "No answer"))

    stranger = as_browser("a-stranger")
    assert "butter" not in text_at(stranger, f"{game}record/")
    assert stranger.get(f"{game}results.csv").status_code == 403


def check_the_first_game_is_a_lesson_of_its_list(as_browser):
    results = as_browser("at-home").get(f"{SCHOOL['list']['edit']}results.json").json()
    people = {person["name"]: person for person in results["lessons"][0]["people"]}
    assert people.keys() == {row[1] for row in CLASS["results"][1:]}
    assert list(people["Mole"]["grades"].values()) == ["wrong", "helped", "none", "none"]
    assert people["Heron"]["percent"] == 25


def check_the_guests_are_in_the_second_game(as_browser):
    table, game = as_browser(TABLE), CLASS["second_game"]
    assert table.get(f"{game}room.json").json()["guests"] == CLASS["guests"]
    assert table.state(game)["locked_in"] == 1
    for guest in CLASS["guests"]:
        phone = as_browser(guest["name"])
        assert phone.get(CLASS["first_game"]).url.path == game
        role = "audience" if guest["seat"] is None else "seat"
        assert phone.get(f"{game}role").json() == {"role": role, "seat": guest["seat"]}


def check_the_qr_code_joins_and_blocked_words_are_refused(as_browser):
    phone = as_browser("a-latecomer")
    for name in ("Twit", "A nincompoop", "Big Oaf", "Cabrón"):
        assert phone.submit(CLASS["join"], name=name, seat="audience").status_code == 422
    joined = phone.submit(CLASS["join"], name="Big Owl", seat="audience")
    assert joined.url.path == CLASS["second_game"]


def check_the_list_keeps_its_wheel_and_its_links(as_browser):
    table, links = as_browser(TABLE), SCHOOL["list"]
    assert links["edit"] in text_at(table, "/")
    assert PRIZE in text_at(table, CLASS["second_game"])

    colleague = as_browser("a-colleague")
    editor = text_at(colleague, links["edit"])
    assert all(words in editor for words in (*SAYINGS[:4], "Said to a latecomer"))
    assert f'value="{PRIZE}"' in text_at(colleague, f"{links['edit']}wheel/")

    pupil = as_browser("a-pupil")
    assert SAYINGS[0] not in text_at(pupil, links["play"])
    game = pupil.submit(links["play"]).raise_for_status().url.path.removesuffix("phones/")
    state = pupil.state(game)
    assert (state["title"], state["currency"]) == ("Class 4 sayings", "points")
    assert state["hint"] == "Said to a latecomer"
    assert PRIZE in text_at(pupil, game)


def check_old_lists_show_and_play_for_anyone(as_browser):
    for old in OLD_LISTS:
        stranger = as_browser(f"a-stranger-to-{old['cookies']['wof_browser']}")
        page = text_at(stranger, old["link"])
        assert old["name"] in page
        assert "/lists/edit/" not in page
        game = stranger.submit(f"/?list={old['link'].split('/')[2]}").raise_for_status().url.path
        play_to_the_end(stranger, game)
        record = text_at(stranger, f"{game}record/").replace("&#x27;", "'")
        assert all(answer in record for answer in old["answers"])
        if "play" in old:
            assert old["name"] in text_at(stranger, old["play"])


def check_old_lists_are_edited_by_their_owners_alone(as_browser):
    for old in OLD_LISTS:
        owner = as_browser(old["cookies"]["wof_browser"], wof_lists=old["cookies"]["wof_lists"])
        owner.get("/lists/").raise_for_status()
        [edit] = set(re.findall(r"/lists/edit/\w+/", text_at(owner, "/")))
        assert edit == old.get("edit", edit)
        editor = text_at(owner, edit).replace("&#x27;", "'")
        assert all(words in editor for words in (old["name"], *old["answers"]))
        play_to_the_end(owner, old["game"])
        again = owner.post(f"{old['game']}again/", data=token_of(owner)).raise_for_status()
        assert not owner.state(again.url.path)["over"]


def token_of(visitor):
    return {"csrfmiddlewaretoken": visitor.cookies["csrftoken"]}


def check_the_desk_shows_the_answer_and_hosts(as_browser):
    host = as_browser("host")
    assert PARTY["answer"] not in text_at(host, PARTY["game"])
    assert PARTY["answer"] in text_at(host, PARTY["desk"])
    play_to_the_end(host, PARTY["game"], desk=PARTY["desk"].split("/")[-2])


def check_the_carry_on_link_takes_the_table(as_browser):
    laptop, game = as_browser("another-laptop"), CLASS["second_game"]
    assert laptop.submit(CLASS["carry_on"]).url.path == game
    assert laptop.get(f"{game}role").json()["role"] == "table"
    play_to_the_end(laptop, game)
    results = csv.reader(text_at(laptop, f"{game}results.csv").splitlines())
    stars_for_the_first_puzzle = {row[1]: row[5] for row in results}
    assert stars_for_the_first_puzzle["Vole"] == "100"


def finish(player, stored):
    game = f"/games/{stored['id']}/"
    player.get(game).raise_for_status()
    state = player.state(game)
    clock_ran_out = stored["phase"] == "bonus_solve" and state["over"]
    if stored["phase"] in ("toss_up", "toss_up_answer") and '"off"' not in stored["rules"]:
        assert state["round_kind"] == "toss_up"  # Its clock has run on.
    else:
        assert state["version"] == stored["version"] + clock_ran_out
        assert state["turn"] == stored["turn"]
    assert state["over"] == (clock_ran_out or stored["phase"] in ("won", "quit"))

    if stored["phase"] in ("turn", "round_over") and stored["undoable"]:
        player.move(game, "undo", state["version"]).raise_for_status()
    if stored["mode"] == "spinner" and not state["over"]:  # It has no last round.
        later = play_until(lambda now: now["version"] > state["version"] + 4, player, game)
        player.move(game, "next", later["version"]).raise_for_status()
        player.move(game, "quit", later["version"] + 1).raise_for_status()
    play_to_the_end(player, game)
    player.get(game).raise_for_status()
    if stored["mode"] not in ("spinner", "solo"):
        player.get(f"{game}record/").raise_for_status()


def check_the_assignment_goes_on(server, teacher, stored):
    edit = re.search(r"/lists/edit/\w+/", teacher.get("/").text)[0]
    lessons = teacher.get(f"{edit}results.json").json()["lessons"]
    [lesson] = [each for each in lessons if each["name"] == ASSIGNMENT]
    assert [person["name"] for person in lesson["people"]] == [PUPIL]
    with Visitor(server, cookies={"wof_browser": PUPIL}) as pupil:
        game = pupil.submit(lesson["link"], name=PUPIL).url.path
        assert game == f"/games/{stored['id']}/"
        picture = play_until(lambda state: state["picture"], pupil, game)["picture"]
        assert pupil.get(picture).headers["content-type"] == "image/jpeg"


def check_the_list_and_its_room(player, stored):
    guests = player.get(f"/games/{stored['id']}/room.json").json()["guests"]
    assert [(guest["name"], guest["seat"], guest["stars"]) for guest in guests] == [
        ("Lark", 0, 0),
        ("Wren", 0, 0),
        ("Mole", 1, 0),
        ("Heron", None, 100),
    ]
    editor = player.get(re.search(r"/lists/edit/\w+/", player.get("/").text)[0]).text
    assert editor.index("PRACTICE MAKES") < editor.index("Said to a latecomer")


def test_the_stored_sites_have_a_game_in_every_phase(new_server):
    games = [game for dump in DUMPS for game in unpack(dump, new_server(database_url=""))]
    assert {game["phase"] for game in games} == set(Phase)
    assert LIST_TITLE in {game.get("title") for game in games}
