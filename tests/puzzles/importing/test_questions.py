"""Where a list is in doubt the reader asks, and one of its alternatives is what was meant."""

import pytest
from django.http import QueryDict

from puzzles import workers
from puzzles.importing import Ambiguous, Layout, Meaning, Options, read_list
from puzzles.previewing import fields_of, options_of, preview, read_as_visitor
from tests.puzzles.banks import answers
from tests.puzzles.importing import fuzz
from tests.puzzles.importing.test_saving_styles import workbook


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("perro, dog\ngato, cat\ncaballo, horse", ("PERRO", "", "dog")),
        ("Paris, France\nRome, Italy\nLima, Peru", ("PARIS, FRANCE", "", "")),
        ("Tron: Legacy\nMoon Base: The Return\nRobots: A New Day", ("TRON: LEGACY", "", "")),
        ("happy: glad, merry, jolly\nsad: low, down, blue", ("HAPPY", "", "glad, merry, jolly")),
        (
            "once in a blue moon - rarely\nunder the weather - ill",
            ("ONCE IN A BLUE MOON", "", "rarely"),
        ),
        (
            "Chore,Washing up,After dinner\nGadget,Whisk,In the drawer",
            ("WASHING UP", "Chore", "After dinner"),
        ),
        (
            "Drizzle\nRain - wet drops\nSnow - cold flakes\nFog - low cloud",
            ("RAIN", "", "wet drops"),
        ),
        ("word\nbecause\nfriend\nenough", ("WORD", "", "")),
        (
            "comet the ball of ice with a tail\norbit the way round a star",
            ("COMET", "", "the ball of ice with a tail"),
        ),
        ("answer\nKITE\n1984\n1066\n1492", ("KITE", "", "")),
    ],
)
def test_one_press_settles_a_question(text, first):
    with pytest.raises(Ambiguous) as doubt:
        read_list(text)
    meant = next(each for each in doubt.value.alternatives if each.puzzles[0][:3] == first)
    puzzles = read_list(text, meant.options).puzzles
    assert (tuple(puzzles[:3]), len(puzzles)) == (meant.puzzles, meant.count)


@pytest.mark.parametrize(
    "text",
    [
        "category,answer,hint\nFood,,It has a crust\nPlace,,Hot and wet\nPlace,,Ships rest here",
        "category,hint\nFood,It has a crust\nPlace,Hot and wet\nPlace,Ships rest here",
    ],
)
def test_a_column_that_is_named_as_hints_is_not_played_without_a_question(text):
    with pytest.raises(Ambiguous):
        read_list(text)


def test_an_unknown_encoding_is_asked_about_by_how_each_would_read():
    with pytest.raises(Ambiguous) as doubt:
        read_list("БОРЩ\nЁЛКА".encode("koi8-r"), Options(language="ru"))
    shown = {each.options.encoding: each.puzzles[0].answer for each in doubt.value.alternatives}
    assert shown["koi8-r"] == "БОРЩ"


def test_a_list_that_was_read_offers_its_title_as_a_puzzle_and_covers_it_in_the_notes():
    reading = read_list("Ocean Life\nwhale - a huge mammal\ncrab - it walks sideways\neel - a fish")
    assert reading.title == "Ocean Life"
    assert "OCEAN LIFE" in [each.puzzles[0].answer for each in reading.alternatives]
    assert [entry.source for entry in reading.unused] == ["Ocean Life"]
    assert "Ocean" not in " ".join(note.covered for note in reading.notes)


@pytest.mark.parametrize(
    "options",
    [
        Options(),
        Options("es", "cp1252", Layout.TABLE, (Meaning.SKIP, Meaning.ANSWER), False, " & "),
        Options(columns=(Meaning.ANSWER,), separator="  ", sheets=("A, B", "Toys")),
    ],
)
def test_options_survive_a_form(options):
    assert options_of(fields_of(options)) == options


def test_a_pressed_reading_overrules_the_other_fields():
    read = read_as_visitor("perro, dog\ngato, cat\ncaballo, horse")
    asked = preview(read, {})
    assert asked.is_question
    choice = next(each for each in asked.choices if each.puzzles[0].answer == "PERRO")
    assert (
        preview(read, {"layout": "list", "reading": choice.value}).reading.puzzles[0].answer
        == "PERRO"
    )


def test_the_sheets_that_were_read_are_ticked_and_others_can_be():
    data = workbook(Toys=[["kite"], ["drum"]], Teams=[["Name", "Points"], ["Owls", 3], ["Bats", 5]])
    seen = preview(read_as_visitor(data), {})
    assert [puzzle[:2] for puzzle in seen.reading.puzzles] == [("KITE", ""), ("DRUM", "")]
    assert seen.form["sheets"].value() == ["Toys"]
    ticked = preview(read_as_visitor(data), QueryDict("sheets=Toys&sheets=Teams")).reading
    assert [puzzle[:2] for puzzle in ticked.puzzles[1:3]] == [("DRUM", "Toys"), ("OWLS", "Teams")]


@pytest.mark.parametrize(
    ("error", "said"), [(workers.Busy, "Try again"), (workers.TooSlow, "in 10 seconds")]
)
def test_a_busy_or_late_worker_is_a_plain_problem(monkeypatch, error, said):
    def run(*_args, seconds):
        raise error

    monkeypatch.setattr(workers, "run", run)
    seen = preview(read_as_visitor("kite"), {})
    assert said in str(seen.problem)
    assert (seen.is_busy, seen.is_question) == (error is workers.Busy, False)


def test_the_fuzzers_first_cases_hold():
    for seed in range(200):
        fuzz.check(*fuzz.case(seed))


def test_the_answer_about_one_sheet_leaves_a_sheet_with_a_header_alone():
    data = workbook(
        Toys=[["category", "answer"], ["Toy", "kite"]],
        Pets=[["Land", "Home"], ["perro", "dog"], ["gato", "cat"]],
    )
    with pytest.raises(Ambiguous, match="Pets") as doubt:
        read_list(data)
    puzzles = read_list(data, doubt.value.alternatives[0].options).puzzles
    assert [puzzle[:3] for puzzle in puzzles[:2]] == [("KITE", "Toy", ""), ("PERRO", "Pets", "dog")]


def test_an_alternative_for_a_single_line_gives_what_it_shows():
    fuzz.check(
        b'Week 3"format": 1,OWL1. \xe2\x80\x94"game":\\A: a) </b>\xe2\x80\x9c1. \xc2\xa0>',
        Options(),
    )


def test_a_list_of_long_rows_is_read_whole():
    text = "".join(f"{word} - {'it has a long tail ' * 15}{word}\n" for word in answers(400))
    assert len(read_list(text).puzzles) == 400


def test_lines_of_words_with_commas_offer_every_word_and_no_label_twice():
    with pytest.raises(Ambiguous) as doubt:
        read_list(
            "Spellings wk 3\nbecause, friend, people\nwater, would, could\nagain, laugh, once"
        )
    found = [(each.options.layout, each.count) for each in doubt.value.alternatives]
    assert (Layout.CELLS, 9) in found
    assert len({each.label for each in doubt.value.alternatives}) == len(found)


def test_one_line_may_have_its_clue_in_brackets():
    text = "comet - it has a tail\norbit - a way round\nstar - a far-off sun\nfossil (old remains)"
    assert read_list(text).puzzles[-1][:3] == ("FOSSIL", "", "old remains")
