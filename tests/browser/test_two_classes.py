"""Two classes play one pasted list on one screen, and each gets results of its own."""

import csv
from io import StringIO

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Stage, viewport
from tests.browser.test_phones import link, type_code
from tests.games.rooms.party import browser

WORDS = {"COMET": "it has a tail", "ORBIT": "a way round", "PLANET": "it circles a star"}


def button(page, name):
    return page.get_by_role("button", name=name)


def play_a_lesson(page, phone, pupils):
    """The first pupil has a real phone and the first turn. Pupil n knows the first n % 4 words."""
    code, game = page.locator("#room-code").text_content(), page.url.removesuffix("phones/")
    type_code(phone, code)
    phone.get_by_label("Your name").fill(pupils[0])
    button(phone, "Team 1").click()
    others = {number: browser(name) for number, name in enumerate(pupils) if number}
    for number, other in others.items():
        other.post("/join/", {"code": code, "name": pupils[number], "seat": number % 4})
    expect(page.locator("#count")).to_have_text("12 guests")
    expect(phone.get_by_text(f"You’re in, {pupils[0]}!")).to_be_visible()
    expect(phone.locator("#board")).to_be_hidden()
    link(page, "Let’s play!").click()
    stage = Stage(page)
    for place, word in enumerate(WORDS):
        expect(phone.locator("#clue")).to_contain_text(WORDS[word])
        for number, other in others.items():
            other.post(f"{game}lock-in/", {"answer": word if place < number % 4 else "meteor"})
        if place == 0:
            Stage(phone).solve()
        else:
            page.mouse.move(place, 50)
            stage.ready()
            while stage.state.turn:
                stage.press("Pass")
            stage.solve()
        page.mouse.move(50, place)  # The projector view shows its buttons to a pointer that moves.
        page.locator("#do-next").click()
    expect(page.locator(".winner")).to_be_visible()
    return f"{game}results.csv"


def who_had_what(page, results):
    head, *rows = csv.reader(StringIO(page.request.get(results).text().removeprefix("\ufeff")))
    columns = {word: head.index(f"{n}. {word}: stars") for n, word in enumerate(WORDS, 1)}
    return {
        row[1]: [word for word, at in columns.items() if row[at] not in ("", "0")] for row in rows
    }


@pytest.mark.long
def test_each_class_has_exactly_its_own_results(calm_page, new_page):
    page, lessons = calm_page, {}
    page.goto("/lists/")
    page.locator("textarea[name=text]").fill("\n".join(map(" - ".join, WORDS.items())))
    page.locator("form:has(textarea[name=text]) .primary").click()
    editor = page.url
    for prefix in ("Owl", "Fox"):
        pupils = [f"{prefix} {letter}" for letter in "ABCDEFGHIJKL"]
        page.goto(f"{editor}game/")
        page.get_by_label("With phones").check()
        page.locator("#phones_rules-classic").check()
        page.get_by_text("More options").click()
        page.locator("[name=players]").select_option("4")
        page.locator("[name=bonus]").select_option("off")
        page.get_by_label("In teams").check()
        button(page, "Start game").first.click()
        if lessons:
            button(page, "A new room").click()
        phone = new_page(reduced_motion="reduce", viewport=viewport("phone"))
        lessons[play_a_lesson(page, phone, pupils)] = pupils
    for results, pupils in lessons.items():
        knew = {name: list(WORDS)[: number % 4] for number, name in enumerate(pupils)}
        assert who_had_what(page, results) == knew | {pupils[0]: ["COMET"]}
