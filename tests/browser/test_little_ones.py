from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.rules import Player
from games.rules.rulebook import LITTLE_ONES
from puzzles.builtin import add_builtin_banks
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage
from tests.browser.scenes import WIDEST_NAMES
from tests.browser.screens import below_a_projector, faults_on_screens, is_small, show_as
from tests.browser.test_voice_and_picture import VOICES, hear
from tests.games.rules.table import Table
from tests.games.rules.test_little_ones import after_a_lap


def test_children_play_the_kids_bank_by_keyboard_with_a_voice_and_a_held_peek(calm_page, site):
    page = calm_page
    add_builtin_banks()
    page.add_init_script(VOICES)
    stage = Stage.start(page, rules="little_ones")
    category, _answer, hint = stage.state.round.puzzle[:3]
    assert stage.game.bank_name == "Kids"
    hear(page, f"local English: {category}", f"local English: {hint}")
    page.keyboard.press("e")
    expect(stage.status).to_contain_text("Spin the wheel first.")

    stage = Stage.open(page, site, after_a_lap())
    assert page.locator(".tile").first.inner_text() == "b"
    stage.spin()
    with stage.moving():
        page.keyboard.press("i")
    page.keyboard.press("Enter")
    stage.button("Hold to peek").focus()
    assert "rabbit" not in page.content().lower()
    page.keyboard.down("Space")
    expect(page.locator("#peek output")).to_have_text("baby rabbit")
    page.keyboard.up("Space")
    assert "rabbit" not in page.content().lower()
    stage.press("Right")
    hear(page, "local English: Phrase", "local English: baby rabbit")


def test_a_spoken_answer_is_ruled_on_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    stage = Stage.open(page, site, after_a_lap(), scripted=False)
    stage.button("I know it!").click()
    stage.button("Hold to peek").click()
    expect(page.locator("#peeked")).to_have_text("baby rabbit")
    page.get_by_role("link", name="Back to the game").click()
    stage.press("Right")
    expect(stage.status).to_contain_text("Player 1 got it!")


def _lap(players):
    table = Table("GOLDILOCKS AND THE THREE BEARS", rules=LITTLE_ONES, players=players, rounds=1)
    if players == 6:
        players_named = map(Player, WIDEST_NAMES)
        table.state = replace(table.state, players=tuple(players_named))
    for letter in "EZTOQS"[:players]:
        table.spin(5).call(letter)
    return table


SCENES = {
    "turn": lambda table: table,
    "call": lambda table: table.spin(),
    "spoken": lambda table: table,
    "round_over": lambda table: table.solve(),
    "won": lambda table: table.solve().next(),
}


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("scene", SCENES)
def test_each_scene_fits_every_screen_and_passes_axe(calm_page, site, scene, players):
    calm_page.add_init_script(VOICES)
    stage = show_as("table", calm_page, site, SCENES[scene](_lap(players)))
    if scene == "spoken":
        stage.button("I know it!").click()
    assert axe_violations(calm_page) == []
    may_scroll = is_small if players == 3 else below_a_projector
    assert faults_on_screens(calm_page, scene, may_scroll) == []
