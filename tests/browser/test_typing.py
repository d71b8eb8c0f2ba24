"""A key does what was meant, or the status line says why it does nothing."""

import re
import time
from random import Random

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from games import models
from games.rules import SHOW, Phase
from games.rules.state import Mode
from games.rules.wedges import Kind
from puzzles import chance
from puzzles.languages import LANGUAGES
from puzzles.marking import matches
from tests.browser.playing import Stage, expect_pencilled, hold_moves, keydown, wait_until
from tests.browser.screens import show_as
from tests.games.rules.table import BONUS_PHRASE, Table

BETWEEN_WORDS_MS = 600


@pytest.fixture
def page(calm_page):
    return calm_page


def against_the_clock(seconds_left=30):
    table = Table(rules=SHOW, totals=[900]).to_bonus().spin().pick("CDMO")
    table.now = time.time() - SHOW.bonus_seconds + seconds_left
    return table.next()


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("20 questions", "does not fill the tiles"),
        ("twenty questions more", "more letters than there are tiles"),
        ("plenty questions", "does not match a letter that is showing"),
    ],
)
def test_an_answer_that_cannot_be_right_is_asked_about_once(page, site, typed, question):
    stage = Stage.open(page, site, Table("TWENTY QUESTIONS").spin(600).call("T"))
    page.keyboard.press("Enter")
    page.keyboard.type(typed)
    stage.button("Submit answer").dblclick()
    expect(stage.status).to_contain_text(question)
    stage.ready()
    assert stage.game.version == 1
    with stage.moving():
        page.keyboard.press("Enter")
    expect(stage.status).to_contain_text("wrong. Over to Player 2:")


def test_a_mended_answer_is_sent_and_a_wrong_one_that_fits_is_not_asked_about(page, site):
    stage = Stage.open(page, site, Table("TWENTY QUESTIONS"))
    page.keyboard.press("Enter")
    page.keyboard.type("20 questions\n")
    expect(stage.status).to_contain_text("does not fill the tiles")
    page.get_by_label("Your answer").fill("plenty questions")
    expect(stage.status).not_to_contain_text("does not fill the tiles")
    assert stage.press("Submit answer").state.turn == 1


@pytest.mark.parametrize(
    ("language", "answer", "typed", "in_pencil"),
    [
        ("en", "POTS AND PANS", "pots & pans", "POTSANDPANS"),
        ("en", "POTS & PANS", "ｐｏｔｓ and pans", "POTSPANS"),
        ("de", "VIEL SPASS UND GLÜCK", "viel spaß & glueck", "VIELSPASSUNDGLÜCK"),
        ("es", "CANSADO/A", "cansada", "CANSADA"),
        ("es", "EL GATO", "gato", "GATO"),
    ],
)
def test_another_spelling_is_pencilled_in_and_sent(page, site, language, answer, typed, in_pencil):
    stage = Stage.open(page, site, Table(answer, language=language, optional_article=True))
    stage.button("Solve").click()
    page.get_by_label("Your answer").fill(typed)
    expect_pencilled(page, in_pencil)
    assert stage.press("Submit answer").state.phase is Phase.ROUND_OVER


def test_on_a_full_board_the_page_doubts_exactly_what_the_server_calls_wrong(page, site):
    rng, cases = Random(11), []
    for language in LANGUAGES.values():
        pieces = [*language.alphabet[:5], *language.alphabet[-3:], "&", language.word_for_and]
        pieces += ["AE", "UE", "Ä", "Ü", "OE", "SS", "É", "Ñ", "O", "Ø", " ", "1", "º"]
        on_boards = [p for p in pieces if all(language.key_for(c) or c in "& 1º" for c in p)]
        spellings = [("&", language.word_for_and), ("&", ""), ("SS", "ß"), ("OE", "œ"), ("A", "Ａ")]
        spellings += [("Ä", "AE"), ("Ü", "UE"), ("Ü", "U"), ("Ñ", "N"), ("Ø", "O"), ("&", "＆")]
        for _ in range(400):
            parts = [language.alphabet[1], *rng.choices(on_boards, k=4)]
            typed = ""
            for part in parts:
                others = [b for pair in spellings for a, b in (pair, pair[::-1]) if a == part]
                typed += rng.choice([part, part.lower(), *others])
            typed += rng.choice(pieces) * (rng.random() < 0.1)
            facts = {
                "alphabet": language.alphabet,
                "and": language.word_for_and,
                "ownCapitals": " ".join(language.own_capitals),
                "respellings": " ".join(map("".join, language.respellings)),
            }
            answer = "".join(parts)
            if re.search("[&＆][ 1º]*[&＆]", f"{typed}|{answer}"):
                continue  # the server reads "&&" as one, and the page is more lenient
            board = [char for char in answer if char == "&" or language.key_for(char)]
            cases.append((typed, board, facts, matches(typed, answer, language)))

    Stage.open(page, site, Table())
    disagreements = page.evaluate(
        """async ([module, cases]) => {
          const { fitAnswer } = await import(module);
          return cases.filter(([typed, board, facts, right]) =>
            Boolean(fitAnswer(typed, board, facts).doubt) === right);
        }""",
        [static("js/stage/answer-fit.js"), [list(case) for case in cases]],
    )
    assert disagreements[:5] == []
    assert 0.3 < sum(case[-1] for case in cases) / len(cases) < 0.9


@pytest.mark.parametrize("typed", ["123", "καλημέρα"])
def test_an_answer_with_no_letter_goes_straight_to_its_refusal(page, site, browser_errors, typed):
    browser_errors.expect("status of 422")
    stage = Stage.open(page, site, Table())
    stage.button("Solve").click()
    page.get_by_label("Your answer").fill(typed)
    with page.expect_response("**/moves/") as sent:
        page.keyboard.press("Enter")
    assert sent.value.status == 422


def test_the_status_line_says_why_a_letter_does_nothing(page, site):
    stage = Stage.open(page, site, Table().spin(600).call("T").spin(600).call("Z"))

    def says(key, reason):
        keydown(page, key=key)
        expect(stage.status).to_contain_text(reason)
        expect(stage.status).to_contain_text("Player 2:")
        page.keyboard.press("Escape")  # or these keys would be a word

    says("b", "Spin before you call a consonant.")
    says("e", "A vowel costs $100")
    stage.spin(600)
    says("t", "T has been called already.")
    says("z", "Z has been called already.")
    says("e", "E is a vowel: call a consonant.")
    says("λ", "Λ is not in this puzzle’s alphabet.")
    with stage.moving():
        page.keyboard.press("b")
    assert stage.state.round.called == "TZB"


@pytest.mark.parametrize("riding", [False, True], ids=["on a turn", "on the Express"])
@pytest.mark.parametrize("words", ["apple", "a big idea", "better late"])
def test_a_typed_word_opens_solve_and_makes_no_move(page, site, words, riding):
    table = Table(rules=SHOW, wheels=(5,), scores=[900])
    if riding:
        table.spin(Kind.EXPRESS).call("T").play("ride")
    stage = Stage.open(page, site, table)
    page.keyboard.type(words)
    expect(page.get_by_label("Your answer")).to_be_focused()
    expect(page.get_by_label("Your answer")).to_have_value(words)
    assert stage.game.version == 1


def test_a_word_typed_after_a_spin_calls_no_letter(page, site):
    stage = Stage.open(page, site, Table().spin(600))
    page.keyboard.type("better late", delay=60)
    expect(stage.status).to_contain_text("That was a word")
    page.wait_for_timeout(BETWEEN_WORDS_MS)
    with stage.moving():
        page.keyboard.press("n")
    assert stage.state.round.called == "N"


def test_the_status_line_says_why_a_tapped_letter_does_nothing(new_page, site):
    page = new_page(viewport={"width": 390, "height": 664}, has_touch=True, reduced_motion="reduce")
    stage = Stage.open(page, site, Table().spin(600).call("T"))
    for letter, reason in {"B": "Spin before", "T": "called already", "E": "Press Buy"}.items():
        stage.button(letter).tap(force=True)
        expect(stage.status).to_contain_text(reason)
    assert stage.game.version == 1


def test_a_vowel_is_bought_by_its_key_and_enter(page, site):
    stage = Stage.open(page, site, Table(scores=[500]))
    page.keyboard.press("o")
    page.keyboard.press("Escape")
    expect(stage.button("Spin")).to_be_focused()
    page.keyboard.press("e")
    expect(stage.status).to_contain_text("Press Enter to buy E")
    with stage.moving():
        page.keyboard.press("Enter")
    assert stage.state.round.called == "E"


def test_space_spins_after_a_press_that_slid_off_pass(page, site):
    stage = Stage.open(page, site, Table())
    stage.button("Pass").hover()
    page.mouse.down()
    page.mouse.move(600, 200)
    page.mouse.up()
    with stage.moving():
        page.keyboard.press("Space")
    assert models.Move.objects.get().action == "spin"


def test_an_answer_for_a_skipped_puzzle_does_not_stay_for_the_next(page, site):
    stage = Stage.open(page, site, Table())
    stage.button("Solve").click()
    page.get_by_label("Your answer").fill("half a thought")
    stage.button("Menu").click()
    stage.button("Skip this puzzle").click()
    stage.press("Yes, skip")
    expect(page.get_by_label("Your answer")).to_have_value("")


def test_tries_typed_while_a_bonus_try_is_on_its_way_are_all_kept(page, site):
    stage = Stage.open(page, site, against_the_clock())
    held = hold_moves(page)
    page.keyboard.type(f"too short\nstill wrong\n{BONUS_PHRASE[:5]}")
    for sent in (1, 2):
        wait_until(page, lambda sent=sent: len(held) == sent)
        held[-1].continue_()
    expect(stage.status).to_contain_text("still wrong", ignore_case=True)
    expect(page.get_by_label("Your answer")).to_have_value(BONUS_PHRASE[:5])
    page.unroute("**/moves/")
    page.keyboard.type(f"{BONUS_PHRASE[5:]}\n")
    expect(page.locator(".winner")).to_contain_text("Bonus won")


def test_typing_on_as_the_bonus_clock_ends_does_not_play_again(page, site):
    stage = Stage.open(page, site, against_the_clock(seconds_left=3))
    while not page.locator(".winner").count():
        page.keyboard.type("a ", delay=50)
    page.keyboard.type(" b \n", delay=450)
    expect(stage.status).to_contain_text("Time is up.")
    assert models.Game.objects.count() == 1
    assert stage.id in page.url


@pytest.mark.parametrize("slow", ["**/js/stage.*", "**/games/*/"], ids=["scripts", "the page"])
def test_the_clock_is_true_after_a_slow_load(page, site, slow):
    stage = Stage.open(page, site, against_the_clock())

    def late(route):
        reply = route.fetch()
        time.sleep(3)
        route.fulfill(response=reply)

    page.route(slow, late, times=1)
    # Or the stream's first frame might correct it.
    page.route("**/events*", lambda route: None)
    page.reload()
    stage.ready()
    deadline = stage.state.round.deadline
    page.wait_for_function(
        """(deadline) => 1.5 >
          Math.abs(document.querySelector("#clock").textContent - deadline + Date.now() / 1000)""",
        arg=deadline,
    )


def test_a_guess_that_was_left_holds_up_no_key_and_is_typed_over(page, site):
    stage = Stage.open(page, site, Table(rules=SHOW))
    page.keyboard.press("Enter")
    page.keyboard.type("athens")
    page.keyboard.press("Escape")
    chance.rng.land_on(stage.state.round.wheel, 600)
    with stage.moving():
        page.keyboard.press("Space")
    page.keyboard.press("Enter")
    expect(stage.status).to_contain_text("The wheel has been spun")
    with stage.moving():
        page.keyboard.press("t")
    page.keyboard.press("Enter")
    page.keyboard.type("3 bears")
    expect(page.get_by_label("Your answer")).to_have_value("3 bears")
    page.keyboard.press("Enter")
    expect(stage.status).to_contain_text("Spell numbers out")


def test_the_host_is_warned_of_a_hint_that_holds_the_answer(page, site, browser_errors):
    browser_errors.expect("status of 422")
    desk = show_as("desk", page, site, Table(mode=Mode.HOSTED))
    for field, typed in {"category": "Pet", "answer": "cat", "hint": "Not a dog: a cat"}.items():
        page.locator(f"#own-{field}").fill(typed)
    desk.button("Put it on the board").click()
    expect(desk.status).to_contain_text("gives the answer away")
    desk.ready()
    assert desk.press("Put it on the board").state.round.puzzle.hint == "Not a dog: a cat"
