import pytest
from playwright.sync_api import expect

from games.models import Game, LeaderboardEntry
from games.play import storage
from games.rules import SHOW
from games.rules.state import Mode
from games.rules.wedges import Kind
from puzzles import chance
from tests.browser.inspecting import axe_violations, layout_faults
from tests.browser.playing import Stage, keydown, viewport
from tests.browser.scenes import SPINNER_SCENES, crowded_spinner, everyday
from tests.browser.screens import below_a_projector, faults_on_screens
from tests.games.rules.table import Table

BOXES = "#choices, #vowel, #answers, #design, .asks"
PHONE = {"viewport": viewport("phone"), "has_touch": True}
FIRST_WHEEL = Table(rules=SHOW).state.round.wheel


class Spinner(Stage):
    """This browser's spinner, which may be stored later and replaced later still."""

    def __init__(self, page, scripted=True):
        self.page, self.scripted = page, scripted
        page.goto("/spinner/")
        self.ready()

    @property
    def game(self):
        return storage.load(Game.objects.latest("created_at").pk)

    def spin(self, target):
        # Wheel 1 is up until the first move stores the spinner.
        wheel = self.state.round.wheel if Game.objects.exists() else FIRST_WHEEL
        chance.rng.land_on(wheel, target)
        return self.press("Spin")

    def type(self, key):
        with self.moving():
            self.page.keyboard.press(key)
        return self

    def shows(self, scores, turn, totals=None):
        expect(self.page.locator(".score")).to_have_text([f"${each:,}" for each in scores])
        expect(self.page.locator(".podium").nth(turn)).to_have_attribute("aria-current", "true")
        if totals:
            expect(self.page.locator(".total b")).to_have_text([f"${each:,}" for each in totals])


@pytest.mark.parametrize("scripted", [True, False], ids=["with script", "without"])
@pytest.mark.long
def test_a_whole_round_is_played_and_outlasts_a_reload(new_page, scripted):
    page = new_page(reduced_motion="reduce", java_script_enabled=scripted, **PHONE)
    spinner = Spinner(page, scripted)
    expect(spinner.button("Buy a vowel")).to_be_disabled()
    spinner.spin(600)
    page.goto("/spinner/")
    spinner.press("3").shows([1800, 0, 0], turn=0)
    for answer in ("Yes", "No"):
        spinner.button("Buy a vowel").click()
        spinner.press(answer)
    spinner.shows([1300, 0, 0], turn=1)
    spinner.spin(Kind.WILD).press("1").press("Play the Wild")
    spinner.button("10 or more").click()
    spinner.press("12").shows([1300, 6500, 0], turn=1)
    spinner.spin(Kind.BANKRUPT).press("Give the turn to Player 1").press("Wrong").press("Undo")
    page.reload()
    spinner.press("Solved").shows([1300, 0, 0], turn=0, totals=[1300, 0, 0])
    spinner.press("Next round").shows([0, 0, 0], turn=1, totals=[1300, 0, 0])
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 2")
    expect(page.get_by_label("Wheel design")).to_have_value("2")
    with spinner.moving():
        page.get_by_label("Wheel design").select_option("5")
        if not scripted:
            spinner.button("Set the wheel").click()
    expect(page.locator("#wedges")).to_contain_text("$7500")
    assert (Game.objects.count(), LeaderboardEntry.objects.count()) == (1, 0)


def test_the_keyboard_alone_plays_it(calm_page, luck):
    spinner = Spinner(calm_page)
    luck.land_on(FIRST_WHEEL, 900)
    spinner.type(" ")
    for key in (" ", "Control+4", "s"):
        calm_page.keyboard.press(key)
    spinner.type("2").shows([1800, 0, 0], turn=0)
    for key in ("v", "Escape", "n", "v"):
        calm_page.keyboard.press(key)
    spinner.type("y").type("w").shows([1550, 0, 0], turn=1)
    spinner.type("u").type("s").type(" ").shows([0, 0, 0], turn=1, totals=[1550, 0, 0])
    expect(spinner.button("Spin")).to_be_focused()

    calm_page.get_by_label("Wheel design").focus()
    spinner.type("ArrowDown").type("ArrowDown")
    assert spinner.state.rules.wheels == (4,)


def test_no_key_makes_a_move_that_nobody_chose(calm_page):
    page = calm_page
    spinner = Spinner(page).spin(Kind.WILD).press("1")
    spinner.button("Menu").click()
    spinner.button("Back to the game").click()
    expect(spinner.button("Spin")).to_be_focused()
    page.keyboard.press("3")
    expect(spinner.status).to_contain_text("Spin before you call a consonant.")
    page.keyboard.type("hello world, it is us ")
    for key in ("Escape", "v", "Enter", " ", "Escape"):
        page.keyboard.press(key)
    spinner.ready()
    assert spinner.game.version == 3

    page.get_by_label("Wheel design").focus()
    spinner.type("w")
    assert (spinner.state.turn, spinner.state.rules.wheels) == (1, SHOW.wheels)
    with spinner.moving():
        keydown(page, key="ц", code="KeyW")
    assert spinner.state.turn == 2


def test_a_first_move_whose_reply_is_lost_still_shows(calm_page, browser_errors):
    browser_errors.expect("ERR_FAILED", "htmx:afterRequest", "htmx:sendError")
    spinner = Spinner(calm_page)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    calm_page.route("**/new-spinner/moves/", lose_the_reply, times=1)
    spinner.press("Wrong").press("Wrong").shows([0, 0, 0], turn=2)
    expect(calm_page.locator("#notice")).to_be_hidden()


def test_the_hub_spins_and_nothing_tells_before_the_wheel_stops(page, luck):
    spinner = Spinner(page)
    luck.land_on(FIRST_WHEEL, 650)
    with page.expect_response(lambda reply: reply.status == 200 and "/moves/" in reply.url):
        page.locator(".hub").click()
    told = page.evaluate("[stage.className, document.querySelector('main').innerText]")
    assert "spinning" in told[0]
    assert "$650 " not in told[1]
    assert "How many" not in told[1]

    page.get_by_label("Wheel design").select_option("4")
    expect(spinner.status).to_contain_text("Wheel 4 is up")
    expect(page.locator("#choices")).to_be_focused()
    expect(page.locator("#worth")).to_have_text("$650 a letter")


def test_a_double_tap_never_answers_for_the_next_move(calm_page):
    spinner = Spinner(calm_page).spin(600)
    with spinner.moving():
        spinner.button("2").dblclick(delay=60)
    assert (spinner.game.version, spinner.state.player.score) == (3, 1200)


@pytest.mark.parametrize("delay", [0, 120])
def test_a_double_click_on_buy_a_vowel_opens_the_question_once(new_page, delay):
    spinner = Spinner(new_page(reduced_motion="reduce", **PHONE)).spin(600).press("2")
    spinner.button("Buy a vowel").dblclick(delay=delay)
    spinner.ready()
    expect(spinner.page.get_by_text("Was the vowel there?")).to_be_visible()
    spinner.page.get_by_role("link", name="Back").dblclick(delay=delay)
    spinner.ready()
    expect(spinner.button("Buy a vowel")).to_be_visible()
    assert spinner.game.version == 3


def test_players_are_renamed_corrected_removed_and_reset(calm_page):
    page = calm_page
    spinner = Spinner(page).spin(600).press("1")
    page.get_by_role("link", name="Players and money").click()
    expect(page.get_by_label("Player 4", exact=True)).to_be_hidden()
    page.get_by_role("radio", name="4").check()
    page.get_by_label("Player 1", exact=True).fill("Owls")
    page.get_by_label("Player 4: total").fill("2,500")
    assert axe_violations(page) == []
    spinner.button("Save").click()
    spinner.shows([600, 0, 0, 0], turn=0, totals=[0, 0, 0, 2500])

    page.get_by_role("link", name="Players and money").click()
    page.get_by_role("radio", name="2").check()
    spinner.button("Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Player 4 would leave with a total of $2,500")
    assert axe_violations(page) == []
    spinner.button("Remove and save").click()
    spinner.shows([600, 0], turn=0)

    for name in ("Menu", "Reset", "Yes, reset"):
        spinner.button(name).click()
    spinner.shows([0, 0], turn=0)
    expect(page.locator(".name")).to_have_text(["Owls", "Player 2"])


def test_the_menu_ends_the_game_and_keys_pressed_on_make_no_other_move(calm_page):
    page = calm_page
    spinner = Spinner(page).spin(600)
    page.keyboard.press("Enter")
    spinner.press("2").press("Solved")
    spinner.button("Menu").click()
    spinner.button("End the game").click()
    assert axe_violations(page) == []
    spinner.press("Play the bonus round").type(" ")
    for ruling in ("w", "s"):
        for key in (" ", "Enter"):
            page.keyboard.press(key)
            spinner.ready()
        expect(page.locator(".envelope")).to_be_visible()
        spinner.type(ruling)
        for key in (" ", "Enter"):
            page.keyboard.press(key)
            spinner.ready()
        page.goto("/spinner/")
        expect(page.locator(".winner")).to_contain_text("Player 1")
        if ruling == "w":
            spinner.press("Undo")
    assert spinner.state.player.total > 1200
    spinner.button("Play again").click()
    spinner.shows([0, 0, 0], turn=0, totals=[0, 0, 0])


def test_a_second_screen_follows_and_a_tab_left_behind_finds_the_way_on(
    calm_page, new_page, browser_errors
):
    spinner = Spinner(calm_page).spin(600)
    watching = new_page(reduced_motion="reduce")
    watching.goto(f"/games/{spinner.game.id}/")
    spinner.press("2")
    expect(watching.locator(".score").first).to_have_text("$1,200")
    assert layout_faults(watching, BOXES) + axe_violations(watching) == []

    other_tab = Spinner(calm_page.context.new_page())
    with other_tab.page.expect_navigation():
        for name in ("Menu", "Reset", "Yes, reset"):
            other_tab.button(name).click()
    browser_errors.expect("status of 409")
    spinner.press("Wrong")
    calm_page.get_by_role("link", name="Open the spinner").click()
    spinner.shows([0, 0, 0], turn=0)


def faults_at_every_size(page):
    return faults_on_screens(page, may_scroll=below_a_projector, more_boxes=BOXES)


@pytest.mark.parametrize("scene", SPINNER_SCENES)
def test_the_fullest_table_fits_every_screen_and_passes_axe(calm_page, site, scene):
    stage = Stage.open(calm_page, site, SPINNER_SCENES[scene](crowded_spinner()))
    assert faults_at_every_size(calm_page) + axe_violations(calm_page) == []
    if scene == "turn":
        stage.button("Buy a vowel").click()
        assert faults_at_every_size(calm_page) + axe_violations(calm_page) == []


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_each_arrangement_of_podiums_fits_short_scores_and_long(calm_page, site, players):
    for score in (88_880, 8_888_880):
        Stage.open(calm_page, site, SPINNER_SCENES["call"](crowded_spinner(players, score)))
        assert faults_at_every_size(calm_page) == []


def test_each_dialog_passes_axe(calm_page, site):
    stage = Stage.open(calm_page, site, SPINNER_SCENES["call"](everyday(mode=Mode.SPINNER)))
    for presses in (["10 or more"], ["Menu"], ["Menu", "Reset"], ["Menu", "Keyboard shortcuts"]):
        for name in presses:
            stage.button(name).click()
        assert axe_violations(calm_page) == []
        for _ in presses:
            calm_page.keyboard.press("Escape")
