"""What the layout promises, and every page before axe-core. See test_real_screens.py too."""

import pytest
from playwright.sync_api import expect

from puzzles.builtin import add_builtin_banks
from puzzles.limits import MAX_NAME
from tests.browser.inspecting import axe_violations, layout_faults
from tests.browser.playing import Stage, viewport
from tests.browser.scenes import SCENES, crowded, everyday, own_game, own_wheel, shared_win
from tests.browser.screens import below_a_projector, faults_on_screens, is_a_phone
from tests.games.rules.table import Table


@pytest.fixture
def page(calm_page):
    return calm_page


@pytest.mark.parametrize("control", ["Buy a vowel", "Solve"])
def test_buying_and_solving_fit_too(page, site, control):
    Stage.open(page, site, SCENES["turn"](crowded)).button(control).click()
    assert faults_on_screens(page, control, below_a_projector) + axe_violations(page) == []


@pytest.mark.parametrize("players", [3, 5])
def test_any_number_of_podiums_fits(page, site, players):
    Stage.open(page, site, crowded(players=players).spin(600).call("T"))
    assert faults_on_screens(page, players, below_a_projector) == []


@pytest.mark.parametrize(
    "make", [own_game, lambda: own_game().solve(), shared_win], ids=["turn", "banked", "shared"]
)
def test_a_lists_own_game_fits_with_the_longest_title(page, site, make):
    title = ("Mrs Featherstonehaugh’s Spelling Bee " * 3)[:MAX_NAME]
    Stage.open(page, site, make(), title=title)
    expect(page.locator("#game-title")).to_have_text(title)
    assert faults_on_screens(page, may_scroll=below_a_projector) + axe_violations(page) == []


# Each label, if one of its characters has its middle off its own wedge, as under the hub.
LABELS_OFF_THEIR_WEDGES = """() => [...document.querySelectorAll(".wedge text")].filter((text) =>
  Array.from({ length: text.getNumberOfChars() }, (_, index) => text.getExtentOfChar(index))
    .map((box) => new DOMPoint(box.x + box.width / 2, box.y + box.height / 2))
    .map((middle) => middle.matrixTransform(text.getScreenCTM()))
    .some(({ x, y }) => {
      const beneath = document.elementsFromPoint(x, y).find((each) => each.matches("use, .hub"));
      return beneath?.parentNode !== text.parentNode;
    })).map((text) => text.textContent)"""


@pytest.mark.parametrize(("count", "currency"), [(8, "euros"), (13, "points"), (24, "dollars")])
def test_a_wheel_of_ones_own_shows_each_label_whole(page, site, count, currency):
    prize = "NO HOMEWORK for a whole week, we promise"
    Stage.open(page, site, Table(own_wheel=own_wheel(count, prize), currency=currency))
    page.evaluate("document.fonts.ready")
    assert page.evaluate(LABELS_OFF_THEIR_WEDGES) == []
    assert " ".join(page.locator(".named").first.locator("tspan").all_text_contents()) == prize


@pytest.mark.parametrize(("language", "answer"), [("cs", "ŽLUTÁ LOĎ"), ("ru", "ЖЁЛТАЯ ЛОДКА")])
def test_the_longest_alphabets_fit(page, site, language, answer):
    Stage.open(page, site, Table(answer, language=language, players=6).spin(600))
    assert faults_on_screens(page, language, is_a_phone) == []


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("#status p { font-size: 11px }", "is 11.0 px"),
        ("#keys { margin-top: -3rem; z-index: 1 }", "is covered by"),
        ("#do-spin { max-height: 30px; min-height: 0 }", "is 30 px high"),
        ("#status p > * { position: absolute; left: 0 }", "overlaps span"),
        ("#status p { width: 3em; overflow: hidden; white-space: nowrap }", "leaves p"),
        ("#board { min-height: 900px }", "The page scrolls"),
    ],
    ids=["small text", "covered", "small target", "overlapping text", "clipped text", "scrolling"],
)
def test_the_check_notices_each_kind_of_fault(page, site, style, fault):
    Stage.open(page, site, everyday())
    add_rule = "(rule) => [...document.styleSheets].at(-1).insertRule(rule)"
    page.evaluate(add_rule, "#stage#stage " + style)
    assert any(fault in found for found in layout_faults(page))


def test_a_standard_tile_is_at_least_80_pixels_high_on_a_projector(page, site):
    page.set_viewport_size(viewport("projector"))
    Stage.open(page, site, Table(players=6))
    assert page.locator(".standard .tile").first.bounding_box()["height"] >= 80


def test_a_long_puzzle_is_wrapped_anew_on_a_phone(page, site):
    Stage.open(page, site, Table("BETTER LATE THAN NEVER").solve())
    read_rows = """(tiles) => Object.values(Object.groupBy(tiles, (tile) => tile.offsetTop))
      .map((row) => row.map((tile) => tile.textContent).join(""))"""
    assert page.locator(".tile").evaluate_all(read_rows) == ["BETTERLATE", "THANNEVER"]
    page.set_viewport_size({"width": 390, "height": 664})
    assert page.locator(".tile").evaluate_all(read_rows) == ["BETTER", "LATETHAN", "NEVER"]
    assert page.locator(".tile").first.bounding_box()["width"] > 390 / 14


def test_a_twenty_letter_word_shows_whole_on_a_small_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    Stage.open(page, site, Table("UNCHARACTERISTICALLY").solve())
    assert len({tile.bounding_box()["y"] for tile in page.locator(".tile").all()}) == 1
    assert layout_faults(page) == []


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_nothing_jumps_as_a_round_is_played(page, site, size):
    page.set_viewport_size(viewport(size))
    stage = Stage.open(page, site, everyday())

    def places():
        parts = (".tiles", "#status", "#controls", "#scoreboard")
        return [page.locator(part).bounding_box() for part in parts]

    at_first = places()
    for move in (lambda: stage.spin(600), lambda: stage.press("T"), stage.solve):
        move()
        assert places() == at_first


def test_zoomed_in_the_stage_scrolls_and_does_not_clip(page, site):
    page.set_viewport_size({"width": 683, "height": 250})
    Stage.open(page, site, everyday())
    assert [fault.split(":")[0] for fault in layout_faults(page)] == ["The page scrolls"]
    page.keyboard.press("End")
    expect(page.locator(".podium").last).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("dialog", ["Menu", "Quit game", "New game"])
def test_dialogs_pass_axe(page, site, dialog):
    Stage.open(page, site, everyday()).button(dialog).click()
    assert axe_violations(page) == []


@pytest.mark.parametrize("path", ["/", "/how-to-play/", "/no-such-page/"])
def test_the_other_pages_pass_axe_and_never_scroll_sideways(page, site, browser_errors, path):
    browser_errors.expect("status of 404.*no-such-page")
    add_builtin_banks()
    Stage.start(page, players="6")
    page.goto(path)
    for size in ("phone", "laptop"):
        page.set_viewport_size(viewport(size))
        assert axe_violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
