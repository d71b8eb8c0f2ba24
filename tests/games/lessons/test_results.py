from datetime import datetime, time, timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Answer, Game, GuestScore, PlayedPuzzle
from games.play import storage
from games.rooms import codes
from games.rules.rulebook import RULEBOOKS
from tests.games.lessons.school import WORDS, Player, School
from tests.games.rooms.party import browser
from tests.puzzles.pages import soup

RIGHT = ("comet", "planet", "galaxy")
PERIOD_1 = {"Ann": RIGHT, "Ben": ("comet", "planit", "galaxie"), "Cy": ("comet", "", "Galaxie")}


@pytest.fixture
def school(db):
    return School()


@pytest.fixture
def table(school):
    return school.teach("Period 1", **PERIOD_1)


def test_rooms_and_assignments_stand_side_by_side_the_oldest_first(school, table):
    page = school.assign()
    school.pupil("Dee").answers("comet", "plant planet", "")
    room, homework = school.lessons
    assert (room["name"], room["link"]) == ("Period 1", None)
    assert room["people"][1] == {
        "name": "Ben",
        "percent": 33,
        "grades": {"COMET": "knew", "PLANET": "almost", "GALAXY": "wrong"},
    }
    assert homework == {
        "name": "Homework",
        "link": f"/practice/{page.split('/')[-2]}/",
        "people": [
            {
                "name": "Dee",
                "percent": 62,
                "grades": {"COMET": "knew", "PLANET": "helped", "GALAXY": "none"},
            }
        ],
    }


def test_the_hardest_word_comes_first_with_its_commonest_wrong_spellings(school, table):
    school.assign()
    school.pupil("Dee").answers("comet", "planit planet", "galaxi")
    assert school.sees("#words tbody tr") == [
        "GALAXY Written as: galaxie ×2, galaxi ×1 1 0 3",
        "PLANET Written as: planit ×2 1 1 2",
        "COMET 4 0 0",
    ]


def test_a_rude_wrong_answer_is_not_among_the_spellings(school):
    school.teach("Period 1", Ann=["shit"])
    assert school.sees("#words tbody tr") == ["COMET 0 0 1"]


def test_a_persons_page_has_their_words(school, table):
    assert school.sees("#answers tbody tr", school.page_of("Cy")) == [
        "COMET Knew it 100",
        "PLANET No answer 0",
        "GALAXY Written as: Galaxie Wrong 0",
    ]


def test_a_colleagues_game_and_one_from_the_play_link_are_no_lessons(school):
    colleague, seats = browser("colleague"), {"player1": "Owls", "player2": "Foxes"}
    key = school.saved.copy_key
    for url in (
        colleague.post("/", seats | {"list": key, "order": "listed", "rounds": 1}).url,
        colleague.post(f"/play/{school.saved.play_key}/", seats).url,
    ):
        school.teach("Theirs", Player(colleague, url), Ann=["comet"])
    assert Answer.objects.filter(grade="knew").count() == 2
    assert school.lessons == []


def test_a_game_of_everyone_answers_is_a_lesson(school):
    table = Player(school.client, school.open("game/").press(rules="everyone").post("start/").url)
    ann = browser("Ann")
    ann.post("/join/", {"code": codes.room_with_code(table.id).code, "seat": "any", "name": "Ann"})
    table.move("spin")
    ann.post(f"{table.url}lock-in/", {"answer": "comet"})
    table.move("reveal")
    [lesson] = school.lessons
    assert lesson["people"] == [{"name": "Ann", "percent": 100, "grades": {"COMET": "knew"}}]


def test_no_other_key_opens_the_results(school, table):
    other = School()
    key = school.assign().split("/")[-2]
    for wrong in (school.saved.copy_key, school.saved.play_key, key):
        for path in ("results/", "results.json", "results.xlsx"):
            assert browser("Ann").get(f"/lists/edit/{wrong}/{path}").status_code == 404
    assert other.get(f"results/{table.id}/").status_code == 404
    for lesson in (table.id, key):
        other.post(f"results/{lesson}/delete/")
    assert len(school.lessons) == 2
    for link in (school.copy_link, f"/practice/{key}/", f"/practice/{key}/code/"):
        text = browser("Eve").get(link).text
        assert school.edit_key not in text
        assert "Period 1" not in text


def test_editing_the_list_changes_no_lesson(school, table):
    school.assign()
    school.pupil("Dee").answers("comet")
    before = school.lessons
    school.open().press("Remove row 1").press(typed={"Answer 1": "nebula"})
    assert school.answers == ["NEBULA", "GALAXY"]
    assert school.lessons == before


def test_an_assignment_shows_who_is_under_way_further_tries_and_shared_browsers(school):
    page = school.assign()
    school.pupil("Ann", "tablet").answers("comit comet", "planet", "galaxy")
    school.pupil("Ben", "tablet").answers("comet")
    school.pupil("ann", "phone").answers(*RIGHT)
    school.pupil("Cy")
    assert school.sees(".people a") == [
        "Ann 95% 1 further try Shared browser 1",
        "Ben 33% Under way: 1 of 3 Shared browser 1",
        "Cy – Under way: 0 of 3",
    ]
    assert "2 have not finished" in school.sees(".about", page)[0]
    assert school.sees("#words tbody tr")[0] == "COMET Written as: comit ×1 1 1 0"
    first, second = school.sees(".attempt > summary", school.page_of("Ann"))
    assert first.endswith("Ann · 95%")
    assert second.endswith("ann · 100% · another browser")


def test_unfinished_homework_is_marked_out_of_all_its_words_wherever_it_shows(school):
    school.assign()
    ben = school.pupil("Ben").answers("comet")
    school.pupil("Ben", "phone").answers("comet", "planet")
    assert school.percents == {"Homework": {"Ben": 33}}
    assert list(school.workbook()["Stars"].values)[1][3:5] == (33, "Under way: 1 of 3")
    heading, *tries = school.sees(".lesson-bar h2, .attempt > summary", school.page_of("Ben"))
    assert heading == "Ben · 33%"
    assert [each.split(" · ")[3] for each in tries] == ["33%", "67%"]
    ben.answers("planet", "galaxy")
    assert school.sees(".people a") == ["Ben 100% 1 further try"]


def test_long_homework_with_one_word_left_is_not_rounded_up_to_100(school):
    school.assign()
    school.saved.sets.update(deck=[["", f"WORD {number}"] for number in range(200)])
    person = GuestScore.objects.get(game=school.pupil("Ben").id)
    for number in range(199):
        puzzle = PlayedPuzzle.objects.create(game=person.game, position=number, answer=number)
        Answer.objects.create(puzzle=puzzle, person=person, grade="knew", stars=100)
    assert school.sees(".people a") == ["Ben 99% Under way: 199 of 200"]


def test_a_latecomer_to_a_room_is_marked_on_the_words_that_they_were_there_for(school, table):
    Answer.objects.filter(person__name="Ann", puzzle__answer="COMET").delete()
    assert school.percents["Period 1"]["Ann"] == 100


def test_the_missed_words_are_played_and_that_is_a_lesson_too(school, table):
    game = storage.load(school.post("missed/").url.split("/")[2])
    assert [each.answer for each in (game.state.round.puzzle, *game.state.deck)] == list(WORDS[1:])
    assert game.state.rules.puzzles_needed == 2
    assert Game.objects.get(pk=game.id).by_list_owner
    assert school.answers == list(WORDS)


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_one_missed_word_is_enough_for_a_game(school, rules):
    school.teach("Period 1", Ann=("comet", "planit"))
    school.open("game/").press(rules=rules, bonus="")
    assert storage.load(school.post("missed/").url.split("/")[2]).state.rules.puzzles_needed == 1


def test_the_missed_words_of_all_lessons_or_of_one_are_set_as_practice(school, table):
    second = school.teach("Period 2", Dee=("comit", "planet", "galaxy"))
    school.assign("", only="missed", missed_in=second.id)
    school.assign("", only="missed", missed_in=table.id)
    school.assign("", only="missed")
    practice = school.saved.sets.order_by("created_at")
    assert [[each.answer for each in one.puzzles] for one in practice] == [
        ["COMET"],
        ["PLANET", "GALAXY"],
        list(WORDS),
    ]
    assert school.lessons[-1]["name"] == "Missed words"


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"only": "missed"}, "Nobody has missed a word"),
        ({"last_day": "2001-01-01"}, "That day has passed"),
        ({"last_day": "soon"}, "Enter a valid date"),
    ],
)
def test_an_assignment_that_cannot_be_set_says_why_and_keeps_its_name(school, fields, said):
    reply = school.post("assignments/", name="Class 4", **fields)
    assert reply.status_code == 422
    assert said in reply.text
    assert soup(reply).select_one("#assign [name=name]")["value"] == "Class 4"
    assert school.lessons == []


def test_a_list_has_a_limit_of_assignments(school, monkeypatch):
    monkeypatch.setattr("games.lessons.services.MOST_ASSIGNMENTS", 1)
    school.assign()
    assert "A list may have 1 assignments" in school.post("assignments/").text


def test_the_page_for_the_projector_has_the_link_and_no_word_or_pupil(school, settings):
    settings.WOF_PHONE_URL = "http://192.168.1.20:8000"
    page = soup(school.client.get(school.assign()))
    school.pupil("Dee").answers("comet")
    [shown] = school.sees("main", page.find("a", string="Show it on the projector")["href"])
    assert settings.WOF_PHONE_URL + school.lessons[0]["link"] in shown
    assert "COMET" not in shown
    assert "Dee" not in shown


def test_a_double_click_sets_one_assignment(school):
    assert school.assign(ticket="a") == school.assign(ticket="a")
    assert len(school.lessons) == 1


def test_an_assignment_is_closed_and_opened_again(school):
    page = school.assign(last_day=timezone.localdate())
    school.pupil("Ann").answers("comet")
    link = school.lessons[0]["link"]
    school.post(f"{page}close/")
    assert browser("Ben").post(link, {"name": "Ben"}).status_code != 303
    assert school.sees(".people a") == ["Ann 33% Stopped: 1 of 3"]
    school.post(page, name="Late work", last_day="")
    school.pupil("Ben")
    assert school.percents == {"Late work": {"Ann": 33, "Ben": None}}


def test_a_new_name_shows_in_the_results_alone(school, table):
    school.post(school.page_of("Ann"), name="Annabel Lee")
    assert list(school.percents["Period 1"]) == ["Annabel Lee", "Ben", "Cy"]
    record = browser("Ben").get(f"{table.url}record/").text
    assert "Ann" in record
    assert "Annabel" not in record


def test_a_name_that_cannot_be_seen_is_refused(school, table):
    assert school.post(school.page_of("Ann"), name="\u200b").status_code == 422
    assert "Ann" in school.percents["Period 1"]


def test_two_people_of_a_room_are_merged_with_the_answers_of_both(school):
    school.teach("Period 1", Sam=("comet", "", ""), Sammy=("", "planet", "galaxi"))
    school.post(school.page_of("Sammy"), name="Sam")
    [sam] = school.lessons[0]["people"]
    assert sam["grades"] == {"COMET": "knew", "PLANET": "knew", "GALAXY": "almost"}


def test_merged_attempts_are_tries_and_the_earlier_counts(school):
    school.assign()
    school.pupil("Zorro", "phone").answers("comit comet", "planet", "galaxy")
    school.pupil("Sam").answers(*RIGHT)
    school.post(school.page_of("Zorro"), name="Sam")
    school.pupil("Zorro", "phone")
    assert school.sees(".people a") == ["Sam 95% 2 further tries"]


def test_a_try_with_no_answer_does_not_hide_the_one_with_answers(school):
    school.assign()
    school.pupil("Sam", "school")
    school.pupil("Sam", "home").answers(*RIGHT)
    assert school.percents == {"Homework": {"Sam": 100}}


def test_two_pupils_of_one_name_are_told_apart(school):
    page = school.assign()
    school.pupil("Sam", "tablet").answers("comit comet", "planet", "galaxy")
    second = GuestScore.objects.get(game=school.pupil("Sam", "tablet").answers("comet").id)
    school.post(f"{page}people/{second.pk}/", name="Sam B", alone="on")
    assert school.percents == {"Homework": {"Sam": 95, "Sam B": 33}}


def test_the_owner_deletes_people_and_lessons(school, table):
    page = school.assign()
    for name in ("Dee", "dee", "Eve"):
        school.pupil(name, device=f"{name}-phone").answers("comet")
    for name in ("Ben", "Dee"):
        school.post(f"{school.page_of(name)}delete/")
    assert school.percents == {"Period 1": {"Ann": 100, "Cy": 33}, "Homework": {"Eve": 33}}
    for path in (page, page, f"results/{table.id}/"):
        assert school.post(f"{path}delete/").status_code == 303
    assert school.lessons == []
    assert not Game.objects.exists()


def test_remove_quit_and_prune_delete_no_results(school, table):
    unfinished = school.teach("Period 2", Dee=["comet"])
    school.teach("Period 3", Eve=["comet"]).move("quit")
    school.assign()
    pupil = school.pupil("Fay").answers("comit comet")
    school.pupil("Gus").answers("comet")
    before = school.lessons
    for player in (table, unfinished, pupil):
        player.client.post(f"{player.url}remove/")
    for player in (table, unfinished):
        assert player.id not in player.client.get("/").text
        assert player.client.get(player.url).status_code == 404
    other = Player(school.client, school.post("start/").url)
    Game.objects.update(moved_at=timezone.now() - timedelta(days=400))
    call_command("prune", "--finished")
    assert not Game.objects.filter(pk=other.id).exists()
    assert school.lessons == before
    assert len(before) == 4


def test_a_removed_game_goes_with_its_list(school, table):
    school.client.post(f"{table.url}remove/")
    school.post("delete/")
    assert not Game.objects.exists()


def test_the_workbook_is_a_gradebook(school, table):
    school.assign("=1+1")
    school.pupil("Dee").answers("comit comet")
    today = datetime.combine(timezone.localdate(), time())
    book = school.workbook()
    assert list(book["Stars"].values) == [
        ("Name", "Lesson", "Date", "Percentage", "Not finished", *WORDS),
        ("Ann", "Period 1", today, 100, None, 100, 100, 100),
        ("Ben", "Period 1", today, 33, None, 100, 0, 0),
        ("Cy", "Period 1", today, 33, None, 100, 0, 0),
        ("Dee", "=1+1", today, 28, "Under way: 1 of 3", 85, None, None),
    ]
    assert book["Stars"]["B5"].data_type == "s"
    assert list(book["Grades"].values)[2][5:] == ("Knew it", "Almost", "Wrong")
    assert list(book["Answers"].values)[4][5:] == ("comit → COMET", None, None)
    named = school.get("results.xlsx")["Content-Disposition"]
    assert f'filename="space-{today.date()}.xlsx"' in named


def test_more_lessons_take_no_more_queries(school, table):
    def queries():
        with CaptureQueriesContext(connection) as made:
            school.get("results/")
        return len(made)

    school.assign()
    before = queries()
    school.teach("Period 2", Dee=RIGHT)
    school.assign()
    school.pupil("Eve").answers("comet")
    assert queries() == before


@pytest.mark.parametrize(
    ("host", "setting", "address", "reach"),
    [
        ("localhost", "WOF_PHONE_URL", "", "computer"),
        ("localhost", "WOF_PUBLIC_URL", "http://localhost:8000", "computer"),
        ("localhost", "WOF_PHONE_URL", "http://192.168.1.20:8000", "network"),
        ("localhost", "WOF_PUBLIC_URL", "http://10.0.0.5", "network"),
        ("laptop.local", "WOF_PHONE_URL", "", "network"),
        ("localhost", "WOF_PUBLIC_URL", "http://wheel.example.org", "anyone"),
    ],
)
def test_each_link_says_who_can_reach_it(school, settings, host, setting, address, reach):
    settings.ALLOWED_HOSTS = ["*"]
    setattr(settings, setting, address)
    for path, links in ((f"{school.url}share/", 3), (school.assign(), 1)):
        page = soup(school.client.get(path, HTTP_HOST=host))
        assert [each["data-reach"] for each in page.select("[data-reach]")] == [reach] * links
        assert page.select_one(".link input")["value"].startswith(address or f"http://{host}")
        assert bool(page.select(".qr-code")) == (reach != "computer")


def test_a_lesson_of_over_100_people_lists_them_on_its_own_page_alone(school, table):
    people = GuestScore.objects.bulk_create(
        GuestScore(game_id=table.id, name=f"Guest {n}", browser=str(n)) for n in range(98)
    )
    puzzle = PlayedPuzzle.objects.filter(game=table.id).first()
    Answer.objects.bulk_create(Answer(puzzle=puzzle, person=each, grade="none") for each in people)
    page = soup(school.client.get(f"{school.url}results/"))
    assert not page.select(".people li")
    own_page = soup(school.client.get(page.find("a", string="People")["href"]))
    assert len(own_page.select(".people li")) == 101
