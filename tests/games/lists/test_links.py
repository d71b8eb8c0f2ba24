import pytest
from django.http import HttpResponse
from django.test import Client

from games.models import Game, LeaderboardEntry, PuzzleList
from tests.games.lists.teacher import ANSWERS, Teacher, game_on, submit
from tests.games.lists.test_playing import quit_and_play_again, running_order
from tests.games.saved_table import SavedTable, new_bank, new_list
from tests.puzzles.pages import soup, words

pytestmark = pytest.mark.django_db


def start_by_key(client, link, **fields):
    return game_on(client.post("/", {"list": link.split("/")[2], **fields}, follow=True))


def test_the_share_tab_and_its_json_give_the_same_links():
    teacher = Teacher()
    saved, page = teacher.saved, soup(teacher.get("share/"))
    links = teacher.get("links.json").json()
    assert links == {"copy": f"/lists/{saved.copy_key}/", "play": f"/play/{saved.play_key}/"}
    for name, path in links.items():
        assert page.select_one(f"#{name}-link")["value"].endswith(path)


def test_a_colleague_reads_plays_and_copies_a_list_but_cannot_change_it(client):
    teacher = Teacher().press(title="Week 3")
    page = client.get(teacher.copy_link)
    assert words(page, ".puzzles .answer") == " ".join(ANSWERS)
    start_page = client.get(soup(page).select_one("a.primary")["href"])
    game = game_on(submit(client, start_page, "Start game", selector="form.table", order="listed"))
    assert running_order(game) == (ANSWERS[:4], ANSWERS[4])
    assert teacher.saved.edit_key not in page.text + start_page.text
    assert client.get(f"/lists/edit/{teacher.saved.copy_key}/").status_code == 404

    submit(client, submit(client, page), "Remove row 1")
    assert "Copy of Week 3 4 puzzles" in words(client.get("/lists/"), "#own-lists")
    assert teacher.answers == ANSWERS


def test_every_word_on_a_colleagues_page_is_inside_something_covered(client):
    page = soup(client.get(Teacher("term,clue\nkiwi,fuzzy\nplum,sweet").copy_link))
    assert all(word in page.get_text() for word in ("KIWI", "fuzzy"))
    for covered in page.select(".covering :is(.answer, .secret)"):
        covered.decompose()
    assert not [word for word in ("kiwi", "fuzzy") if word in str(page).lower()]


def test_deleting_a_list_ends_all_its_links(client):
    teacher = Teacher()
    paths = [teacher.copy_link, teacher.play_link, f"/?list={teacher.saved.copy_key}"]
    teacher.client.post(f"/lists/edit/{teacher.edit_key}/delete/")
    assert [client.get(path).status_code for path in paths] == [404] * 3


def test_a_game_knows_its_list_and_whether_the_owner_started_it_and_so_does_play_again():
    teacher, laptop, colleague, pupil = Teacher(), Client(), Client(), Client()
    games = [
        (teacher.client, teacher.start()),
        (teacher.client, start_by_key(teacher.client, teacher.copy_link)),
        (laptop, game_on(laptop.post(f"/lists/edit/{teacher.edit_key}/start/", follow=True))),
        (colleague, start_by_key(colleague, teacher.copy_link)),
        (pupil, game_on(submit(pupil, pupil.get(teacher.play_link), "Start game"))),
    ]
    games += [(client, game_on(quit_and_play_again(client, game))) for client, game in games]
    by_owner = dict(teacher.saved.games.values_list("pk", "by_list_owner"))
    assert [by_owner[game.id] for _, game in games] == [True, True, True, False, False] * 2


def test_the_cookie_of_release_1_0_0_claims_its_lists_and_their_games(client):
    saved, stranger = new_list(5, "Week 3", owner=""), Client()
    link = f"/lists/{saved.copy_key}/"
    own, other = start_by_key(client, link), start_by_key(stranger, link)
    assert saved.edit_key not in client.get(link).text + client.get("/lists/").text
    (reply := HttpResponse()).set_signed_cookie("wof_lists", f"{saved.copy_key}.deleted-list")
    client.cookies.update(reply.cookies)
    client.get("/lists/")
    assert "Week 3 5 puzzles" in words(client.get("/"), "#own-lists")
    assert saved.edit_key in client.get(link).text
    assert saved.edit_key not in stranger.get(link).text
    assert dict(Game.objects.values_list("pk", "by_list_owner")) == {own.id: True, other.id: False}


def test_nothing_of_a_list_or_its_players_shows_on_a_public_page(client):
    new_bank(5)
    link = Teacher().press(title="Week 3").copy_link
    table = SavedTable(start_by_key(client, link, rounds=1, player1="Owls").id)
    table.spin(2500).call(next(letter for letter in table.answer if letter not in "AEIOU"))
    table.solve().next().play("pass")
    assert Game.objects.get().phase == "won"
    assert not LeaderboardEntry.objects.exists()
    key = PuzzleList.objects.get().copy_key
    for path in ("/", "/lists/", "/leaderboard/"):
        page = Client().get(path).text
        assert not [text for text in ("Week 3", key, "Owls") if text in page]
    assert key not in Client().get(f"/games/{table.game.id}/", follow=True).text


def test_the_private_link_offers_to_add_the_list_to_another_browsers_lists(client):
    teacher = Teacher().press(title="Week 3")
    link = f"/lists/edit/{teacher.edit_key}/"
    assert not soup(teacher.page).select("#keep")
    offer = client.get(link)
    assert "Week 3" not in client.get("/lists/").text
    for _ in range(2):
        assert not soup(submit(client, offer, selector="#keep")).select("#keep")
    for each in (client, teacher.client):
        assert words(each.get("/lists/"), "#own-lists b") == "Week 3"

    submit(client, client.get(f"{link}share/"), selector="#forget")
    assert "Week 3" not in client.get("/lists/").text
    assert "Week 3" in teacher.client.get("/lists/").text
