import pytest
from playwright.sync_api import expect

from games.models import Round
from games.solo.assignments import set_assignment
from puzzles.builtin import add_builtin_banks
from tests.browser.inspecting import axe_violations
from tests.browser.screens import always, faults_on_screens
from tests.games.saved_table import new_list

WORDS = ["BETTER LATE THAN NEVER", "COMET"]
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def link(site):
    return f"/practice/{set_assignment(new_list(WORDS, title='Space'), '7B').key}/"


def begin(page, link):
    page.goto(link)
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your answer")).to_be_focused()


def wait_for(page, version):
    page.wait_for_selector(f'#stage:not(.busy) #cue[data-version="{version}"]', state="attached")


def version(page):
    return int(page.locator("#cue").get_attribute("data-version"))


def press(page, name):
    before = version(page)
    page.get_by_role("button", name=name, exact=True).click()
    wait_for(page, before + 1)


def spin_for_a_pick(page):
    """The letters to pick: the rarest that the wheel allows."""
    while not page.locator("#do-pick").count():
        press(page, "Spin for help")
    consonants, vowels = map(int, page.locator("#cue").get_attribute("data-picks").split())
    return "QZX"[:consonants] + "U"[:vowels]


def test_a_pupil_plays_an_assignment_by_keyboard(calm_page, link):
    page, keys = calm_page, calm_page.keyboard
    begin(page, link)
    page.wait_for_selector(".scripted")
    keys.type("short\n")
    expect(page.locator("#status")).to_contain_text("That does not fill the tiles.")
    keys.press("Enter")
    wait_for(page, 2)
    expect(page.locator("#chances")).to_contain_text("5 chances left")
    keys.press("Backspace")
    keys.press("Space")
    wait_for(page, 3)
    picks, before = spin_for_a_pick(page), version(page)
    keys.type(picks.lower())
    wait_for(page, before + 1)
    keys.type(f"{WORDS[0]}\n")
    wait_for(page, before + 2)
    keys.press("Enter")
    wait_for(page, before + 3)
    keys.type("comet\n")
    expect(page.get_by_text("You solved 2 of 2.")).to_be_visible()


def test_it_is_played_without_javascript(new_page, link):
    page = new_page(java_script_enabled=False, reduced_motion="reduce", **PHONE)
    begin(page, link)
    for letter in spin_for_a_pick(page):
        page.get_by_label(letter, exact=True).check()
    press(page, "Turn the tiles")
    page.get_by_role("button", name="Give up").click()
    press(page, "Yes, give up")
    for word in WORDS[::-1]:
        press(page, "Next puzzle")
        page.get_by_label("Your answer").fill(word)
        page.get_by_role("button", name="Answer").click()
    expect(page.get_by_text("You solved 1 of 2.")).to_be_visible()


def test_a_move_that_the_network_lost_is_made_again(calm_page, link, browser_errors):
    browser_errors.expect("ERR_INTERNET_DISCONNECTED", "htmx:(afterRequest|sendError)")
    begin(calm_page, link)
    calm_page.wait_for_selector(".scripted")
    calm_page.context.set_offline(True)
    calm_page.keyboard.type(f"{WORDS[0]}\n")
    expect(calm_page.locator("#notice")).to_contain_text("Your game is saved")
    calm_page.context.set_offline(False)
    press(calm_page, "Answer")
    expect(calm_page.locator("#status")).to_contain_text("Solved, for 100 stars!")


def test_each_screen_fits_and_passes_axe_and_a_result_is_copied_without_https(new_page, link):
    page, faults = new_page(reduced_motion="reduce"), []
    page.add_init_script("delete Navigator.prototype.clipboard")

    def check(scene, **options):
        found = faults_on_screens(page, scene, more_boxes="#chances", **options)
        faults.extend(f"{scene}: {fault}" for fault in found + axe_violations(page))

    page.goto(link)
    check("entry", may_scroll=always)
    begin(page, link)
    check("turn")
    spin_for_a_pick(page)
    check("pick")
    add_builtin_banks()
    page.goto("/daily/")
    check("daily", may_scroll=always)
    page.get_by_role("button", name="Play today's puzzle").click()
    page.get_by_label("Your answer").fill(Round.objects.latest("pk").answer)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Copy").click()
    check("result", may_scroll=always)
    page.get_by_label("Your name").press("Control+V")
    expect(page.get_by_label("Your name")).to_have_value("Wheel of !Fortune · ")
    page.get_by_role("button", name="Challenge a friend").click()
    expect(page.get_by_text("Send this link")).to_be_visible()
    check("challenge", may_scroll=always)
    assert not faults, "\n".join(faults)
