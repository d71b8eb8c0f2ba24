"""axe-core in every phase and look, forced colours, and what a screen reader is given."""

from io import BytesIO
from itertools import cycle

import pytest
import zxingcpp
from PIL import Image, ImageChops
from playwright.sync_api import expect

from games.models import Game
from games.rooms import codes
from puzzles.builtin import add_builtin_banks
from tests.browser.inspecting import axe_violations, axe_violations_in_each_look
from tests.browser.playing import Stage, hold_moves, viewport, wait_until
from tests.browser.scenes import SCENES, crowded, everyday
from tests.browser.screens import show_as
from tests.games.lists.teacher import Teacher

# The table shows every phase, and the other screens take them in turn.
OTHERS = dict(zip(SCENES, cycle(["seat", "audience", "desk", "projector", "waiting"])))


@pytest.fixture
def page(calm_page):
    return calm_page


def show(role, page, site, table):
    page.set_viewport_size(viewport("laptop" if role in ("table", "projector") else "phone"))
    return show_as(role, page, site, table, look="light")


@pytest.mark.parametrize("scene", SCENES)
def test_each_phase_passes_axe_in_each_look(page, site, scene):
    show("table", page, site, SCENES[scene](crowded))
    faults = axe_violations_in_each_look(page)
    page.set_viewport_size(viewport("phone"))
    faults += axe_violations(page)
    show(OTHERS[scene], page, site, SCENES[scene](everyday))
    faults += [f"{OTHERS[scene]}, {fault}" for fault in axe_violations_in_each_look(page)]
    assert not faults, "\n".join(faults)


def test_the_pages_around_a_game_pass_axe_in_each_look(page, new_page, site, settings, some):
    settings.WOF_PHONE_URL = site.url
    add_builtin_banks()
    stage = show("table", page, site, everyday())
    teacher = Teacher()
    editor = f"/lists/edit/{teacher.edit_key}/"
    faults = []

    def check(screen, name):
        faults.extend(f"{name}, {fault}" for fault in axe_violations_in_each_look(screen))

    stage.button("Menu").click()
    check(page, "menu")
    phone = new_page(viewport=viewport("phone"), reduced_motion="reduce")
    for path in ["/join/", f"/join/?code={codes.room_with_code(stage.id).code}"]:
        phone.goto(path)
        check(phone, path)
    phone.get_by_label("Your name").fill("Ann")
    phone.get_by_role("button", name="Take seat 1").click()
    Stage(phone)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Play with phones").click()
    expect(page.locator("#room")).to_contain_text("Ann")
    expect(page.locator("#room .qr")).to_be_visible()
    check(page, "lobby")
    for path in ["phones/", "carry-on/"]:
        page.goto(f"/games/{stage.id}/{path}")
        check(page, path)
    ended = show("table", page, site, SCENES["won"](everyday))
    paths = ["/", "/games/", f"/games/{ended.id}/record/", f"/play/{teacher.saved.play_key}/"]
    for path in some(paths + [editor + tab for tab in ("", "game/", "wheel/", "share/")], 2):
        page.goto(path)
        check(page, path)
    assert not faults, "\n".join(faults)


def test_axe_finds_faint_text_in_any_one_look(page, site):
    show("table", page, site, everyday())
    page.locator("#do-solve").evaluate("(button) => button.style.color = 'white'")
    faults = axe_violations_in_each_look(page)
    assert [fault.split(":")[0] for fault in faults] == ["light, color-contrast"]


def picture(page, box):
    return Image.open(BytesIO(page.screenshot(clip=box))).convert("L")


def share_changed(page, selector, change):
    """How much of an element's place looks plainly different after a change made to it."""
    element = page.locator(selector).first
    box = element.bounding_box()
    before = picture(page, box)
    element.evaluate(f"(element) => {{ {change} }}")
    differences = ImageChops.difference(before, picture(page, box)).histogram()
    return sum(differences[48:]) / sum(differences)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_forced_colours_keep_what_colour_tells(new_page, drawing_browser, site, settings, scheme):
    settings.WOF_PHONE_URL = site.url
    options = {"forced_colors": "active", "color_scheme": scheme, "reduced_motion": "reduce"}
    page = new_page(drawing_browser, viewport=viewport("laptop"), **options)

    stage = Stage.open(page, site, SCENES["turn"](everyday))
    assert share_changed(page, "#pointer", "element.hidden = true") > 0.2
    assert share_changed(page, ".podium[aria-current]", "element.ariaCurrent = null") > 0.08
    stage.button("Solve").click()
    page.get_by_label("Your answer").fill("Z" * 30)
    assert share_changed(page, ".clash", "element.classList.remove('clash')") > 0.5

    stage = Stage.open(page, site, SCENES["bonus_pick"](everyday))
    assert share_changed(page, "label.key", "element.control.checked = true") > 0.5

    page.get_by_role("link", name="Play with phones").click()
    expect(page.locator("#room .qr")).to_be_visible()
    [code] = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())), try_invert=False)
    assert code.text.startswith(f"{site.url}/join/?code={codes.room_with_code(stage.id).code}")


def test_dark_reader_is_told_to_leave_the_page_alone(client, db):
    assert '<meta name="darkreader-lock">' in client.get("/").text


@pytest.mark.long
def test_a_whole_game_is_played_from_what_a_screen_reader_is_given(page, site):
    """Controls are found by role and name, and every move is told in the live region."""
    add_builtin_banks()
    stage = Stage.start(page, rounds="1")
    region = page.get_by_role("status").and_(stage.status).element_handle()
    board = page.get_by_role("region", name="Puzzle board")
    assert axe_violations(page) == []
    while not stage.state.over:
        said = region.inner_text()
        stage.step()
        # A live region that has been replaced says nothing.
        assert region.evaluate("(region) => region.isConnected")
        assert region.inner_text() not in ("", said)
        assert "Word 1," in board.aria_snapshot()
    winner = Game.objects.get().players.order_by("-total").first()
    assert winner.name in region.inner_text()


@pytest.mark.parametrize(
    ("scene", "role", "button"), [("bonus_ready", "seat", "Ready"), ("toss_up", "waiting", "Buzz!")]
)
def test_a_tap_that_opens_the_answer_focuses_a_field_before_the_reply(
    new_page, site, scene, role, button
):
    """Safari raises its keyboard for no later focus."""
    page = new_page(has_touch=True, is_mobile=True, reduced_motion="reduce")
    with page.expect_response("**/phone-keyboard.*"):
        stage = show(role, page, site, SCENES[scene](everyday))
    page.wait_for_load_state("load")
    held = hold_moves(page)
    stage.button(button).tap()
    expect(page.locator("input:focus")).to_have_count(1)
    page.keyboard.type("ea")
    wait_until(page, lambda: held)
    held[0].continue_()
    expect(page.locator("#answer")).to_be_focused()
    expect(page.get_by_label("Your answer", exact=True)).to_have_value("ea")
