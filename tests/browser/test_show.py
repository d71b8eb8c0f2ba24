"""What only a browser shows of faces, looks and the game's end."""

import pytest
from playwright.sync_api import expect

from games.models import Player
from tests.browser.playing import Stage
from tests.browser.screens import show_as
from tests.games.leaderboard.winners import a_bank
from tests.games.rules.table import Table

WHITE, RED = "rgb(255, 255, 255)", "rgb(40, 4, 11)"

# Notes each step of the finale as it comes up, and whether the winner's card was there already.
WATCH_FINALE = """() => {
  window.steps = [];
  new MutationObserver(() => {
    for (const step of document.querySelectorAll(".finale .up:not([data-noted])")) {
      step.dataset.noted = "";
      const { position } = getComputedStyle(step.closest(".finale"));
      const [name, card] = [step.querySelector("bdi"), document.querySelector(".winner")];
      steps.push([step.dataset.place, name.textContent, position, Boolean(card)]);
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["class"] });
}"""


def faces_on(page):
    heads = page.locator(".podium .face use:first-child")
    return [head.get_attribute("href").partition("#")[2] for head in heads.all()]


@pytest.mark.parametrize("scripted", [True, False])
def test_a_face_and_a_look_are_chosen_at_the_start_and_the_look_in_the_menu(new_page, scripted):
    a_bank()
    page = new_page(java_script_enabled=scripted, reduced_motion="reduce")
    page.goto("/")
    page.get_by_text("More options").click()
    page.get_by_label("Festive").check()
    expect(page.locator("body")).to_have_css("background-color", RED)
    page.get_by_label("Face for seat 2").click()
    page.get_by_role("radio", name="Lion", exact=True).click()
    if not scripted:
        page.get_by_label("Face for seat 2").click()
    expect(page.get_by_role("radio", name="Lion", exact=True)).to_have_count(0)
    page.get_by_role("button", name="Start game").click()
    stage = Stage(page, scripted)
    assert faces_on(page) == ["owl", "lion", "pig"]

    watcher = new_page()
    watcher.goto(page.url)
    expect(watcher.locator("body")).to_have_css("background-color", RED)
    stage.button("Menu").click()
    stage.button("Light").click()
    for screen in (page, watcher):
        expect(screen.locator("body")).to_have_css("background-color", WHITE)


def test_the_keyboard_picks_a_face_without_starting_the_game(calm_page):
    a_bank()
    calm_page.goto("/")
    picker = calm_page.get_by_label("Face for seat 1")
    picker.focus()
    for key in ("Enter", "Tab", "ArrowRight", "ArrowRight", "Enter"):
        calm_page.keyboard.press(key)
    expect(picker).to_be_focused()
    assert picker.locator("use").first.get_attribute("href").endswith("#pig")
    assert not Player.objects.exists()


def test_a_waiting_phone_changes_its_face_in_place(calm_page, site):
    stage = show_as("waiting", calm_page, site, Table())
    stage.button("Faces").click()
    stage.button("Alien").click()
    expect(calm_page.locator(".podium.seat-1 [href$='#alien']")).to_be_attached()
    expect(calm_page.locator("#faces")).to_be_hidden()


def test_the_places_are_counted_up_before_the_winners_card_on_a_screen_just_opened(new_page, site):
    table = Table(totals=[100, 900, 300], rounds=1).to_bonus()
    stage = Stage.open(new_page(reduced_motion="reduce"), site, table)
    watcher = new_page()
    watcher.goto(stage.page.url)
    Stage(watcher).page.evaluate(WATCH_FINALE)
    stage.button("Give up").click()
    stage.button("Yes, give up").click()
    expect(stage.page.locator(".winner")).to_be_visible()
    expect(stage.page.locator(".finale")).to_have_count(0)

    expect(watcher.locator(".finale")).to_be_visible()
    expect(watcher.locator(".winner")).to_be_visible()
    assert watcher.evaluate("steps") == [
        ["3", "Player 1", "fixed", False],
        ["2", "Player 3", "fixed", False],
        ["1", "Player 2", "fixed", False],
    ]
    expect(watcher.locator(".finale")).to_have_count(0)
