from itertools import product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.lists import throttles
from games.models import PuzzleList
from games.rules import wedges
from puzzles import workers
from tests.games.lists.teacher import ANSWERS, WORDS, Teacher, fields_of, submit
from tests.puzzles.banks import answers
from tests.puzzles.pages import soup, words

pytestmark = pytest.mark.django_db
UNCLEAR = "fig, pear\nplum, lime\nkiwi, date"


def test_pasting_stores_the_list_and_redirects_so_that_back_and_reload_keep_it():
    teacher = Teacher()
    assert [status for _, status in teacher.page.redirect_chain] == [303]
    teacher.press("Play this list")
    assert [status for _, status in teacher.page.redirect_chain] == [303]
    assert "5 puzzles found" in words(teacher.get())
    assert teacher.answers == ANSWERS


def test_a_form_sent_twice_makes_one_list(client):
    page = client.get("/lists/")
    first, second = (submit(client, page, text=WORDS) for _ in range(2))
    assert first.redirect_chain == second.redirect_chain
    assert PuzzleList.objects.count() == 1


def test_a_row_that_cannot_be_played_says_why_and_plays_once_mended():
    teacher = Teacher(f"{WORDS}\n1984")
    assert words(teacher.page, ".fault") == "It has no letter to call."
    assert words(teacher.page, "#left-out") == "1 row cannot be played"
    teacher.press(typed={"Answer 6": "the year 1984", "Hint 6": "A novel"})
    assert teacher.answers == [*ANSWERS, "THE YEAR 1984"]
    assert teacher.puzzles[-1].hint == "A novel"
    assert words(teacher.page, ".small-board").endswith("THEYEAR1984")


CLUES = "answer,hint\ncomet,it has a tail\norbit,a way round\nstar,a far-off sun"


@pytest.mark.parametrize(
    ("answer", "hint", "warning"),
    [
        ("fossil (old remains)", "", "may still hold its clue"),
        ("fossil: old remains", "", "may still hold its clue"),
        ("fossil- old remains", "", "may still hold its clue"),
        ("fossil—old remains", "", "may still hold its clue"),
        ("volcano", "Volcanoes erupt", "gives the answer away"),
        ("café", "A cafe, say", "gives the answer away"),
        ("fossil (old)", "found in rock", ""),
        ("merry-go-round", "", ""),
        ("ant", "lives under a plant", ""),
    ],
)
def test_a_doubtful_row_gets_a_warning_and_still_plays(answer, hint, warning):
    teacher = Teacher(CLUES).press(typed={"Answer 4": answer, "Hint 4": hint})
    shown = [warning in each.text for each in soup(teacher.page).select(".rows .caution")]
    assert shown == ([True] if warning else [])
    assert len(teacher.answers) == 4


def test_punctuation_in_a_list_without_hints_gets_no_warning():
    teacher = Teacher().press(typed={"Answer 6": "ready, steady: go"})
    assert not soup(teacher.page).select(".caution")


def test_rows_are_added_moved_and_removed_and_a_removal_can_be_undone():
    teacher = Teacher("kite\ndrum\nsled").press("Add a row", {"Answer 4": "doll"})
    assert teacher.press("Move row 4 up").answers == ["KITE", "DRUM", "DOLL", "SLED"]
    assert teacher.press("Remove row 1").answers == ["DRUM", "DOLL", "SLED"]
    assert teacher.press("Undo").answers == ["KITE", "DRUM", "DOLL", "SLED"]
    assert not soup(teacher.page).select("#undo")


def test_answers_swapped_with_hints_keep_the_case_that_they_were_typed_in():
    teacher = Teacher("answer,hint\nperro,dog\ngato,cat").press("Swap answers and hints")
    assert [puzzle[1:3] for puzzle in teacher.puzzles] == [("DOG", "perro"), ("CAT", "gato")]


SPANISH = "answer,hint\nel niño,the boy\nla araña,spider\nel pingüino,penguin"


def test_swapping_judges_the_language_again():
    teacher = Teacher(SPANISH)
    assert teacher.saved.language.code == "es"
    assert teacher.press("Swap answers and hints").saved.language.code == "en"
    assert teacher.press("Swap answers and hints").saved.language.code == "es"


@pytest.mark.parametrize(("tab", "button"), [("", "Save"), ("reading/", "Use these 3 puzzles")])
def test_swapping_keeps_a_language_that_the_owner_chose(tab, button):
    teacher = Teacher(SPANISH).open(tab).press(button, language="fr")
    assert teacher.press("Swap answers and hints").saved.language.code == "fr"


def test_a_list_can_start_from_an_empty_grid(client):
    page = submit(client, client.get("/lists/"), "Start from an empty grid")
    submit(client, page, "Save", {"Answer 1": "kite", "Answer 2": "drum"}, title="Toys")
    assert "Toys 2 puzzles" in words(client.get("/lists/"), "#own-lists")


def test_a_rows_fault_is_in_the_language_of_each_page():
    teacher = Teacher(f"{WORDS}\n1984")
    french = teacher.client.get(
        teacher.page.request["PATH_INFO"], headers={"Accept-Language": "fr"}
    )
    assert words(french, ".fault") not in ("", words(teacher.page, ".fault"))


def test_a_second_tab_undoes_nothing_that_the_first_did():
    teacher = Teacher()
    stale_puzzles, stale_game = teacher.get(), teacher.get("game/")
    teacher.press("Remove row 5", {"Answer 1": "rain cloud"}, title="Nature")
    teacher.open("game/").press(player1="Owls")
    submit(teacher.client, stale_puzzles, "Save", {"Answer 2": "solar wind"})
    submit(teacher.client, stale_game, "Save", player2="Foxes")
    assert teacher.answers == ["RAIN CLOUD", "SOLAR WIND", "POLAR BEAR", "CORAL REEF"]
    kept = [teacher.saved.title, *(teacher.saved.settings[f"player{n}"] for n in (1, 2))]
    assert kept == ["Nature", "Owls", "Foxes"]


def test_another_language_changes_which_rows_can_be_played():
    teacher = Teacher(f"{WORDS}\nёлка")
    assert teacher.press(language="ru").answers == ["ЁЛКА"]
    assert teacher.saved.language.code == "ru"


def test_an_unclear_list_is_a_question_with_its_readings_side_by_side():
    teacher = Teacher(UNCLEAR)
    assert words(teacher.page, "h1") == "Which of these is it?"
    assert len(soup(teacher.page).select(".readings > li")) > 1
    assert not soup(teacher.page).select(".problem")
    assert "Which of these is it?" in words(teacher.get())
    assert teacher.press("Use these 6 puzzles").answers[:3] == ["FIG", "PEAR", "PLUM"]


def test_the_start_page_says_that_an_unclear_list_waits_for_a_choice():
    teacher = Teacher(UNCLEAR)
    said = words(teacher.client.get("/"), "#own-lists")
    assert "Waiting for you to choose how to read it" in said
    assert "0 puzzles" not in said
    teacher.press("Use these 3 puzzles")
    assert "Our list 3 puzzles" in words(teacher.client.get("/"), "#own-lists")


def test_the_start_page_counts_only_the_rows_that_can_be_played(client):
    teacher = Teacher(f"{WORDS}\n1984\npolar bear", client)
    assert "5 puzzles" in words(client.get("/"), "#own-lists")
    teacher.press(typed={"Answer 6": "kite"})
    assert "6 puzzles" in words(client.get("/"), "#own-lists")


def test_the_start_page_numbers_lists_of_one_name_from_the_oldest(client):
    first, *_ = (Teacher(text, client) for text in (WORDS, "kite\ndrum", "fig\npear\nplum"))
    first.press("Remove row 1")
    names = [name.text for name in soup(client.get("/")).select("#own-lists b")]
    assert names == ["Our list", "Our list (3)", "Our list (2)"]


def test_a_list_is_read_again_with_a_separator_and_undo_brings_the_edits_back():
    teacher = Teacher("kite and it flies\ndrum and it is loud").press(typed={"Answer 1": "yo"})
    teacher.press("Not quite right?").press("Read it again", separator=" and ")
    assert teacher.answers == ["YO", "DRUM AND IT IS LOUD"]
    assert teacher.press("Use these 2 puzzles").answers == ["KITE", "DRUM"]
    assert teacher.press("Undo").answers == ["YO", "DRUM AND IT IS LOUD"]


def test_more_puzzles_are_pasted_in_and_reading_them_again_leaves_the_others():
    teacher = Teacher("kite\ndrum").press("Add them", more="sled - it slides\ndoll - it has hair")
    assert teacher.answers == ["KITE", "DRUM", "SLED", "DOLL"]
    teacher.press("Undo").press("Play this list", more=UNCLEAR)
    assert teacher.press("Use these 6 puzzles").answers[:4] == ["KITE", "DRUM", "FIG", "PEAR"]
    teacher.press("Not quite right?").press("Read it again", layout="list")
    assert teacher.press("Use these 3 puzzles").answers[:3] == ["KITE", "DRUM", "FIG, PEAR"]
    assert len(teacher.answers) == 5


def test_more_puzzles_that_cannot_be_read_stay_in_their_box():
    teacher = Teacher().press("Add them", more="\n".join(answers(501)))
    assert "this one has 501" in words(teacher.page, "#problem")
    assert answers(501)[-1] in soup(teacher.page).textarea.string
    assert teacher.answers == ANSWERS


def test_answers_are_in_plain_sight_until_covered_and_then_stay_covered():
    teacher = Teacher()
    assert "cover" not in fields_of(teacher.page, "#editor")[0]
    teacher.press(cover="on")
    assert fields_of(teacher.get(), "#editor")[0]["cover"] == "on"


def test_a_list_holds_500_puzzles_and_its_last_page_says_so_of_the_next():
    teacher = Teacher("\n".join(answers(500))).press("Rows 401 to 500")
    teacher.press(typed={"Answer 501": "one too many"}).press("Rows 501 to 501")
    assert words(teacher.page, ".fault") == "A list may have at most 500 puzzles."
    assert len(teacher.answers) == 500


def test_a_list_stops_growing_at_its_limit_of_rows():
    teacher = Teacher()
    rows = [{"id": str(n), "answer": "1", "category": "", "hint": ""} for n in range(2000)]
    PuzzleList.objects.update(rows=rows)
    teacher.open("?first=2000").press(typed={"Answer 2001": "kite"})
    assert teacher.page.status_code == 413
    assert "may have 2000 rows" in words(teacher.page, "#problem")
    assert len(teacher.saved.rows) == 2000


def test_what_is_no_list_is_refused_with_its_cause_and_stores_nothing(client):
    page = client.post("/lists/new/", {"text": "\n".join(answers(501))})
    assert "this one has 501" in words(page, "[role=alert]")
    assert answers(501)[-1] in soup(page).textarea.string
    page = client.post("/lists/new/", {"file": SimpleUploadedFile("a.csv", b"%PDF-1.4\n")})
    assert (page.status_code, PuzzleList.objects.count()) == (422, 0)


def test_a_lists_text_stays_text_on_every_page():
    text = '"><q>x</q>'
    teacher = Teacher().press(typed={"Answer 1": text, "Hint 1": text}, title=text)
    teacher.open("wheel/").press(typed={"Wedge 1": "prize", "Prize of wedge 1": text})
    pages = [teacher.get(tab) for tab in ("", "game/", "wheel/", "share/")]
    pages += [teacher.client.get(path) for path in ("/", teacher.play_link, teacher.copy_link)]
    assert not [page for page in pages if soup(page).select("q")]


def test_new_lists_and_copies_share_one_hourly_limit(settings):
    settings.WOF_LISTS_AN_HOUR = 1
    teacher = Teacher()
    refused = Client().post("/lists/new/", {"text": WORDS})
    assert (refused.status_code, soup(refused).textarea.string.strip()) == (429, WORDS)
    assert teacher.client.post(f"/lists/edit/{teacher.edit_key}/copy/").status_code == 429


@pytest.mark.django_db(transaction=True)
def test_a_long_list_is_checked_outside_the_servers_threads(client, monkeypatch):
    ran, run = [], workers.run
    monkeypatch.setattr(workers, "run", lambda job, *a, **k: ran.append(job) or run(job, *a, **k))
    words = ["".join(letters) for letters in product("bdfgk", "aeiou", "lmnrs")]
    client.post("/lists/new/", {"text": "\n".join(f"{word} tree" for word in words)})
    assert [job.__name__ for job in ran[1:]] == ["rows_from"]
    assert PuzzleList.objects.get().puzzle_count == 125


def test_undo_names_its_change_and_is_refused_once_another_tab_has_made_one():
    teacher = Teacher("kite\ndrum\nsled").press("Remove row 2")
    first_tab = teacher.page
    assert words(first_tab, "#undoes") == "Row 2 was removed."
    teacher.open().press("Add them", more=WORDS)
    refused = submit(teacher.client, first_tab, "Undo", {"Answer 1": "kites"})
    assert (refused.status_code, teacher.answers) == (409, ["KITES", "SLED", *ANSWERS])
    assert "Nothing was undone" in words(refused, "[role=alert]")


def test_undo_says_when_it_would_take_back_another_tabs_paste():
    teacher = Teacher("kite\ndrum").press("Add them", more=WORDS)
    assert words(teacher.get(), "#undoes") == "5 rows were pasted."


def test_a_press_that_is_sent_again_after_a_lost_reply_is_carried_out_once():
    teacher = Teacher("kite\ndrum\nsled")
    page, wheel = teacher.page, teacher.get("wheel/")
    for _ in range(2):
        submit(teacher.client, page, "Move row 3 up", press="a")
    assert teacher.answers == ["KITE", "SLED", "DRUM"]
    for _ in range(2):
        submit(teacher.client, page, "Remove row 1", {"Answer 1": "kites"}, press="b")
    assert teacher.answers == ["SLED", "DRUM"]
    for _ in range(2):
        submit(teacher.client, wheel, "Add a wedge", press="c")
    assert len(teacher.saved.wedges) == 13


def test_a_cell_is_played_as_typed_and_so_is_its_copy_from_a_download():
    category, hint = "**Tags**", "<br> starts a new line, &amp; `x` is code"
    teacher = Teacher().press(typed={"Category 1": category, "Hint 1": hint})
    for each in (teacher, Teacher(teacher.get("download/").content)):
        assert each.start().state.round.puzzle[:3] == (category, ANSWERS[0], hint)


def read_again(teacher, header):
    teacher.press("Not quite right?").press("Read it again", header=header)
    return teacher.press("Use the list as it is set here")


def test_a_title_goes_with_the_reading_that_made_it_and_comes_back_with_undo():
    teacher = read_again(Teacher(f"northern lights\n{WORDS}"), "yes")
    assert (teacher.saved.title, teacher.answers) == ("northern lights", ANSWERS)
    assert read_again(teacher, "no").answers == ["NORTHERN LIGHTS", *ANSWERS]
    game = teacher.start()
    assert "northern" not in teacher.client.get(f"/games/{game.id}/").text.lower()
    assert teacher.open().press("Undo").saved.title == "northern lights"


def test_a_title_that_the_owner_typed_outlasts_a_new_reading():
    teacher = read_again(Teacher(f"northern lights\n{WORDS}"), "yes").press(title="Week 3")
    assert read_again(teacher, "no").saved.title == "Week 3"


def test_a_wedge_has_no_toss_up_button():
    assert not soup(Teacher().get("wheel/")).select("button[value*=toss-up]")


@pytest.mark.parametrize("typed", ["1,500", "1.500", "1 500", "$1,500", "1500 €"])
def test_an_amount_may_be_typed_with_a_mark_between_its_thousands(typed):
    teacher = Teacher().open("wheel/").press(typed={"Amount of wedge 1": typed})
    state = teacher.start(minimum=typed).state
    assert (state.round.wheel[0], state.rules.minimum) == (wedges.dollars(1500), 1500)


def test_a_fraction_is_not_taken_for_thousands():
    teacher = Teacher().open("wheel/").press(typed={"Amount of wedge 1": "1,5"})
    assert "Type a whole amount" in words(teacher.page, ".fault")


def test_saves_are_limited_for_a_list_and_far_less_for_its_address(monkeypatch):
    monkeypatch.setattr(throttles, "SAVES", 2)
    teacher = Teacher().press(title="One").open("wheel/").press(title="Two")
    for tab in ("", "game/", "wheel/"):
        assert teacher.open(tab).press(title="Three").page.status_code == 429
    assert "saved too often" in words(teacher.page)
    assert teacher.saved.title == "Two"
    assert Teacher().press(title="Other").saved.title == "Other"
    monkeypatch.setattr(throttles, "ADDRESS_FACTOR", 1)
    assert Teacher().press(title="Other").page.status_code == 429
