"""The wheel's suspense, and what happens when a player will not wait for it."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from games import models
from games.rules import CLASSIC, SHOW, Phase
from games.rules.wedges import NOTCHES, Kind, wedge_at
from games.stage.wedge_looks import wedge_name
from tests.browser.playing import Stage, expect_version
from tests.games.rules.table import Table

# The painted shape just past the pointer's tip: its wedge's place, words and paint.
UNDER_THE_POINTER = """() => {
  const tip = document.querySelector("#pointer").getBoundingClientRect();
  const shape = document.elementsFromPoint(tip.left + tip.width / 2, tip.bottom + 4)
    .find((element) => element.matches(".wedge use, .third"));
  const wedge = shape.closest(".wedge");
  const edge = wedge.matches(".million") && !shape.matches(".third");
  return [[...document.querySelectorAll(".wedge")].indexOf(wedge),
          edge ? "Bankrupt" : wedge.textContent.trim()];
}"""
ALL_BUT_THE_WHEEL = """() => document.title + [...document.querySelectorAll("#cue, main > *")]
  .filter((part) => !part.querySelector("#rotor")).map((part) => part.outerHTML).join("")"""


def label(wedge):
    return wedge_name(wedge.kind) or f"${wedge.dollars}"


def spin_to(stage, luck, pointer):
    """Spin from the same turn each time, since undo brings it back."""
    luck.pointer = pointer
    stage.press("Spin")
    wheel = stage.state.round.wheel
    expected = [pointer // NOTCHES, label(wedge_at(wheel, pointer))]
    assert stage.page.evaluate(UNDER_THE_POINTER) == expected
    if stage.state.phase is Phase.CALL:
        stage.press(
            next(c for c in "ZQXJKWYFGMPCDS" + "TRLNBHV" if c not in stage.state.round.called)
        )


@pytest.mark.parametrize("half", [0, 1])
def test_the_wedge_under_the_pointer_is_the_one_that_the_server_chose(
    new_page, site, luck, half, some
):
    stage = Stage.open(new_page(reduced_motion="reduce"), site, Table(rules=SHOW, wheels=(5,)))
    for index in sorted(some(range(12 * half, 12 * half + 12), 4)):
        # The notches nearest to each edge, where a slip would show.
        spin_to(stage, luck, index * NOTCHES + (0, NOTCHES - 1)[index % 2])


def test_the_millions_middle_third_is_where_it_is_painted(new_page, site, luck):
    stage = Stage.open(new_page(reduced_motion="reduce"), site, Table(rules=SHOW))
    million = [wedge.kind for wedge in stage.state.round.wheel].index(Kind.MILLION)
    for notch in range(1, 5):
        spin_to(stage, luck, million * NOTCHES + notch)


@pytest.mark.parametrize("scripted", [True, False], ids=["animated", "without scripts"])
def test_a_small_wheel_stops_on_its_first_and_last_wedges(new_page, site, luck, scripted):
    page = new_page(java_script_enabled=scripted)
    stage = Stage.open(page, site, Table(rules=CLASSIC, random_wedges=7), scripted)
    for pointer in (0, 7 * NOTCHES - 1):
        spin_to(stage, luck, pointer)


def test_while_the_wheel_turns_nothing_tells_the_result(page, site, luck):
    page.clock.install()
    stage = Stage.open(page, site, Table(scores=[900]))
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    before = page.evaluate(ALL_BUT_THE_WHEEL)
    luck.land_on(stage.state.round.wheel, Kind.BANKRUPT)
    with page.expect_request_finished(lambda request: request.method == "POST"):
        stage.button("Spin").click()

    angles = []
    for _ in range(9):
        page.clock.run_for(300)
        assert page.evaluate(ALL_BUT_THE_WHEEL) == before
        angles.append(page.evaluate("parseFloat(document.querySelector('#rotor').style.rotate)"))
    speeds = [later - sooner for sooner, later in pairwise(angles[1:])]
    assert speeds == sorted(speeds, reverse=True)
    assert speeds[-1] > 0

    page.clock.resume()
    expect(stage.status).to_contain_text("Bankrupt! Player 1 lost $900.")
    expect(page.locator(".score").first).to_have_text("$0")


def test_the_wheel_takes_the_middle_calls_out_its_wedge_and_goes_back(page, site, luck):
    page.clock.install()
    stage = Stage.open(page, site, Table(rules=SHOW, wheels=(5,)))
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    wheel, call_out = page.locator(".wheel"), page.locator(".call-out")

    def arrived():
        wheel.evaluate("(wheel) => wheel.getAnimations().forEach((each) => each.finish())")
        return wheel.bounding_box()

    at_rest = arrived()
    luck.land_on(stage.state.round.wheel, 900)
    with page.expect_request_finished(lambda request: request.method == "POST"):
        stage.button("Spin").click()
    page.clock.run_for(2500)
    spinning, screen = arrived(), page.viewport_size
    assert spinning["x"] + spinning["width"] / 2 == pytest.approx(screen["width"] / 2, abs=1)
    assert spinning["height"] > 0.85 * screen["height"]
    expect(call_out).to_have_count(0)

    page.clock.run_for(700)
    expect(call_out).to_have_text("$900")
    expect(page.locator(".landed")).to_have_text("$900")

    page.clock.resume()
    expect(stage.status).to_contain_text("$900")
    expect(call_out).to_have_count(0)
    assert arrived() == at_rest


@pytest.mark.parametrize("landing", [Kind.BANKRUPT, Kind.DOLLARS])
@pytest.mark.parametrize("hasty", ["Space", "Enter", "t", "click"])
def test_a_player_who_hammers_through_a_spin_makes_one_move(page, site, luck, landing, hasty):
    page.clock.install()
    stage = Stage.open(page, site, Table())
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    luck.land_on(stage.state.round.wheel, landing)
    spin = stage.button("Spin").bounding_box()
    page.keyboard.press("Space")

    # Five presses a second, from the first until well after the wheel has stopped.
    presses_since_landing = 0
    while presses_since_landing < 5:
        page.clock.run_for(200)
        if hasty == "click":
            page.mouse.click(spin["x"] + 9, spin["y"] + 9)
        else:
            page.keyboard.press(hasty)
        presses_since_landing += page.locator("#cue[data-version='2']").count()

    page.clock.resume()
    stage.ready()
    assert list(models.Move.objects.values_list("action", flat=True)) == ["spin"]
    expect(page.get_by_label("Your answer")).to_be_hidden()


def test_a_key_skips_to_the_end_of_a_spin(page, site, luck):
    page.clock.install()
    stage = Stage.open(page, site, Table())
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    luck.land_on(stage.state.round.wheel, Kind.DOLLARS)
    stage.button("Spin").click()
    page.keyboard.press("t")
    expect(stage.status).to_contain_text("call a consonant")
    assert stage.state.round.called == ""


def test_a_double_click_makes_one_move(new_page, site, browser_errors):
    page = new_page(reduced_motion="reduce")
    stage = Stage.open(page, site, Table())
    stage.button("Solve").click()
    page.get_by_label("Your answer").fill("better mate than never")
    with stage.moving():
        stage.button("Submit answer").dblclick()
    assert stage.state.turn == 1
    stage.solve()
    with stage.moving():
        stage.button("Next round").dblclick()
    actions = models.Move.objects.order_by("version").values_list("action", flat=True)
    assert list(actions) == ["solve", "solve", "next"]


def test_hit_tiles_light_and_then_turn_one_by_one(page, site):
    stage = Stage.open(page, site, Table().spin(600))
    page.evaluate("""() => document.addEventListener("wof:frame", () => queueMicrotask(() => {
      window.delays ??= [...document.querySelectorAll(".turning")].map((tile) =>
        tile.getAnimations()[0].effect.getTiming().delay);
    }))""")
    stage.press("T")
    delays = page.evaluate("window.delays")
    assert len(set(delays)) == 4
    assert delays == sorted(delays)
    expect(page.locator(".turning")).to_have_count(0)
    expect(page.locator(".score").first).to_have_text("$2,400")


@pytest.mark.parametrize(("currency", "sign"), [("euros", "€"), ("points", "")])
def test_money_counts_up_in_the_games_own_currency(page, site, currency, sign):
    page.clock.install()
    stage = Stage.open(page, site, Table(currency=currency).spin(600))
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    stage.button("T").click()
    expect_version(page, 2)
    page.clock.run_for(700)
    expect(page.locator(".score").first).to_have_text(re.compile(rf"^{sign}1,\d\d\d$"))
    page.clock.run_for(700)
    expect(page.locator(".score").first).to_have_text(f"{sign}2,400")


def test_money_counts_up_in_a_few_steps_and_not_at_every_frame(page, site):
    stage = Stage.open(page, site, Table().spin(600))
    page.evaluate("""() => {
      window.amounts = new Set();
      const note = () => amounts.add(document.querySelector(".score").textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    }""")
    page.clock.install()
    stage.button("T").click()
    expect_version(page, 2)
    page.clock.run_for(2000)
    assert 3 < page.evaluate("amounts.size") <= 12


def test_only_transforms_and_opacity_are_animated(page, site):
    Stage.open(page, site, Table())
    animated = page.evaluate("""() => [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .flatMap((rule) => rule instanceof CSSKeyframesRule
        ? [...rule.cssRules].flatMap((step) => [...step.style])
        : rule.style?.transitionProperty || [])""")
    assert {"scale", "opacity"} <= set(animated)
    assert set(animated) <= {"scale", "rotate", "translate", "transform", "opacity"}
