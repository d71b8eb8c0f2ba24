import json

import pytest
from django.core.management import call_command
from django.test import Client

from games.models import Game, PuzzleList
from games.play import storage
from games.rules import wedges
from games.rules.state import Mode
from tests.games.lists.teacher import ANSWERS, WORDS, Teacher, game_on, submit
from tests.puzzles.banks import answers, answers_in
from tests.puzzles.pages import soup, words

pytestmark = pytest.mark.django_db
BREAK = "Five minutes of extra break"


def running_order(game):
    state = game.state
    puzzles = [state.round.puzzle, *state.deck][: state.rules.rounds]
    return [puzzle.answer for puzzle in puzzles], state.bonus_puzzle.answer


def quit_and_play_again(client, game):
    client.post(f"/games/{game.id}/moves/", {"version": game.version, "action": "quit"})
    return client.post(f"/games/{game.id}/again/", follow=True)


def party():
    """A list with every setting changed."""
    teacher = Teacher().press("Move row 2 up", title="Nature night")
    teacher.open("wheel/").press(
        "Remove row 12", {"Wedge 2": "prize", "Prize of wedge 2": BREAK, "Amount of wedge 1": "5"}
    )
    bonus = teacher.saved.rows[2]["id"]
    teacher.open("game/").press(
        players="2", player1="Owls", player2="Foxes", rules="show", bonus=bonus, currency="points"
    )
    return teacher


def assert_is_the_party(game):
    rules = game.state.rules
    assert running_order(game) == ([ANSWERS[n] for n in (1, 0, 3, 4)], "POLAR BEAR")
    assert [player.name for player in game.state.players] == ["Owls", "Foxes"]
    assert (rules.name, rules.currency, rules.minimum) == ("show", "points", 1000)
    assert game.state.round.wheel[:2] == (wedges.dollars(5), wedges.named_prize(BREAK, 300))
    assert len(game.state.round.wheel) == 11
    assert Game.objects.get(pk=game.id).title == "Nature night"


def test_a_new_list_plays_every_puzzle_in_order_with_a_minimum():
    teacher = Teacher("\n".join(answers(15))).press("Play this list")
    assert words(teacher.page, "#plan") == "14 rounds and a bonus round. Every puzzle is played."
    game = teacher.start()
    assert running_order(game) == (answers(15)[:14], answers(15)[14])
    assert game.state.rules.minimum == 1000


def test_the_game_tab_says_how_many_rows_are_left_out():
    plan = words(Teacher(f"{WORDS}\n1984\n2001").get("game/"), "#plan")
    assert plan.endswith("5 of the 7 puzzles are played. 2 rows cannot be played and are left out.")


def test_a_long_list_plays_50_rounds_and_says_so():
    teacher = Teacher("\n".join(answers(60))).open("game/")
    assert "51 of the 60 puzzles are played." in words(teacher.page, "#plan")
    assert teacher.start().state.rules.rounds == 50


def test_one_puzzle_is_a_game_only_without_a_bonus_round():
    teacher = Teacher("kite").open("game/").press("Start game")
    assert "A bonus round needs a second puzzle." in words(teacher.page)
    assert teacher.start(bonus="off").state.rules.bonus is False


def test_a_list_keeps_its_whole_game_and_so_does_play_again():
    teacher = party()
    game = teacher.start()
    assert_is_the_party(game)
    assert_is_the_party(game_on(quit_and_play_again(teacher.client, game)))


@pytest.mark.parametrize(
    ("tab", "changes", "reason"),
    [
        ("game/", {"vowel_price": "50-"}, "whole number"),
        ("game/", {"rounds": "5"}, "puzzles for only 4 rounds"),
        ("wheel/", {"typed": {"Amount of wedge 3": "lots"}}, "Wedge 3 of your wheel"),
        ("wheel/", {"typed": {"Wedge 1": "prize"}}, "Wedge 1 of your wheel"),
        ("wheel/", {"typed": {f"Wedge {n}": "bankrupt" for n in range(1, 13)}}, "plain amount"),
    ],
)
def test_a_setting_that_cannot_work_is_kept_and_says_why_no_game_starts(tab, changes, reason):
    teacher = Teacher().open(tab).press(**changes)
    teacher.open("game/").press("Start game")
    assert reason in words(teacher.page)
    assert not Game.objects.exists()


def test_a_bonus_puzzle_that_was_removed_is_not_silently_replaced():
    teacher = party().open().press("Remove row 3").open("game/").press("Start game")
    assert "That puzzle can no longer be played." in words(teacher.page)
    assert "until its owner finishes it" in words(Client().get(teacher.play_link))


def test_the_game_tab_names_the_bonus_puzzle_without_its_answer():
    page = party().get("game/")
    assert words(page, "[name=bonus] [selected]") == "Row 3 (9 letters)"
    assert not [answer for answer in ANSWERS if answer in page.text.upper()]


def test_the_game_tab_links_back_to_this_browsers_game_of_the_list_until_it_ends():
    teacher = Teacher()
    game = teacher.start()
    assert soup(teacher.get("game/")).select_one("#under-way a")["href"] == f"/games/{game.id}/"
    assert game.id not in Teacher(client=teacher.client).get("game/").text
    assert game.id not in Client().get(f"/lists/edit/{teacher.edit_key}/game/").text
    teacher.client.post(f"/games/{game.id}/moves/", {"version": game.version, "action": "quit"})
    assert game.id not in teacher.get("game/").text


def test_editing_or_deleting_a_list_leaves_its_game_alone():
    teacher = Teacher()
    game = teacher.start()
    teacher.open().press("Remove row 2", {"Answer 3": "brown bear"}, title="Other")
    assert storage.load(game.id) == game
    teacher.client.post(f"/lists/edit/{teacher.edit_key}/delete/")
    assert running_order(storage.load(game.id)) == running_order(game)
    assert "has been deleted" in words(quit_and_play_again(teacher.client, game))
    assert teacher.get().status_code == 404


def test_only_this_browsers_lists_are_offered_one_press_from_playing():
    teacher = party()
    assert "Nature night" not in Client().get("/").text
    page = teacher.client.get("/lists/")
    assert_is_the_party(game_on(submit(teacher.client, page, selector="#own-lists form")))


def test_the_private_link_edits_and_hosts_from_another_browser():
    teacher = Teacher()
    teacher.client = Client()
    assert teacher.open().press("Remove row 1").answers == ANSWERS[1:]
    teacher.open("game/").press("Start game", hosted="on")
    assert Game.objects.get().mode == Mode.HOSTED


def test_the_play_link_gives_away_no_answer_and_no_other_key():
    teacher, pupil = party(), Client()
    teacher.open("game/").press(hosted="on")
    pages = [pupil.get(teacher.play_link)]
    pages.append(submit(pupil, pages[0], "Start game", player1="Same", player2="Same"))
    pages.append(submit(pupil, pages[0], "Start game", hosted="on", rounds="1"))
    game = game_on(pages[-1])
    assert_is_the_party(game)
    assert game.state.mode is Mode.HOT_SEAT
    assert not [answer for answer in ANSWERS for page in pages if answer in page.text.upper()]

    pages.append(quit_and_play_again(pupil, game))
    assert game_on(pages[-1]).state.mode is Mode.HOT_SEAT
    paths = ["/", "/lists/", f"/games/{game.id}/record/", f"/games/{game.id}/state.json"]
    seen = "".join(page.text for page in [*pages, *map(pupil.get, paths)])
    seen += str(list(Game.objects.values())) + str(pupil.cookies)
    assert teacher.edit_key not in seen
    assert teacher.saved.copy_key not in seen


def test_a_play_key_opens_nothing_but_the_play_link(client):
    key = Teacher().saved.play_key
    paths = [
        f"/lists/{key}/",
        f"/?list={key}",
        f"/lists/edit/{key}/",
        f"/lists/edit/{key}/download/",
    ]
    assert [client.get(path).status_code for path in paths] == [404] * 4
    paths = [f"/lists/{key}/copy/", f"/lists/edit/{key}/copy/"]
    assert [client.post(path).status_code for path in paths] == [404] * 2


def test_the_play_link_plays_alone(client):
    page = submit(client, client.get(party().play_link), "Play against computers")
    assert [bool(player.computer) for player in game_on(page).state.players] == [False, True, True]


def test_a_name_that_would_not_play_is_pointed_out():
    teacher = Teacher().open("game/").press(player3="Otters", players="2")
    assert "Otters" in words(teacher.page, "#no-seat")


def test_the_share_page_warns_that_the_play_link_shows_answers():
    warning = words(Teacher().get("share/"), "#shows-answers")
    assert "Share it after a contest, not before." in warning
    assert "sees each answer when its round ends or is skipped" in warning


def test_a_link_that_only_this_machine_can_open_says_so(settings):
    teacher, only_here = Teacher(), "Only this computer can open this link."
    path = f"/lists/edit/{teacher.edit_key}/share/"
    said = words(teacher.client.get(path, HTTP_HOST="localhost"))
    assert said.count(only_here) == 3
    assert "Play with phones" in said
    settings.WOF_PHONE_URL = "http://192.0.2.7:8000"
    page = teacher.client.get(path, HTTP_HOST="localhost")
    assert only_here not in words(page)
    assert soup(page).select_one("#play-link")["value"].startswith("http://192.0.2.7:8000/play/")


def test_a_copy_is_the_same_game_with_links_of_its_own():
    teacher = party()
    original = teacher.saved
    teacher.page = submit(teacher.client, teacher.get("share/"))
    teacher.edit_key = teacher.page.request["PATH_INFO"].split("/")[3]
    assert teacher.saved.title == "Copy of Nature night"
    assert teacher.saved.play_key != original.play_key
    assert_is_the_party(teacher.start(title="Nature night"))
    teacher.open().press("Remove row 1")
    assert len(PuzzleList.objects.get(pk=original.pk).playable_rows) == 5


def test_a_download_brings_the_whole_game_to_another_site_and_holds_no_key(tmp_path):
    teacher = party().open().press(typed={"Answer 6": "1984"})
    saved, file = teacher.saved, teacher.get("download/").content
    assert not [
        key for key in (saved.edit_key, saved.copy_key, saved.play_key) if key.encode() in file
    ]
    PuzzleList.objects.all().delete()

    elsewhere = Teacher(file)
    assert_is_the_party(elsewhere.start())
    assert elsewhere.saved.rows[5]["answer"] == "1984"
    (tmp_path / "list.json").write_bytes(file)
    call_command("import_puzzles", tmp_path / "list.json", bank="Nature")
    assert sorted(answers_in("Nature")) == sorted(ANSWERS)


@pytest.mark.parametrize("junk", [None, 7, "x", [1], {"a": [None]}, [{"kind": {}, "amount": 1e99}]])
def test_junk_in_a_files_game_breaks_no_page(junk):
    contents = json.loads(Teacher().get("download/").content)
    names = ("rounds", "bonus", "currency", "players", "minimum", "order", "seat1", "wheel")
    settings = dict.fromkeys(names, junk) | {"own_wheel": "on"}
    contents["game"] = {"settings": settings, "wheel": junk, "bonus_answer": junk}
    teacher = Teacher(json.dumps(contents).encode())
    tabs = ("", "game/", "wheel/", "share/", "download/")
    assert {teacher.get(tab).status_code for tab in tabs} == {200}
    assert teacher.answers == ANSWERS
