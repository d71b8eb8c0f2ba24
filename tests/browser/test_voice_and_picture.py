"""The voice, with a stand-in for the device's, and the picture of a game's end."""

from dataclasses import replace

from PIL import Image
from playwright.sync_api import expect

from games.rules import Puzzle
from tests.browser.inspecting import axe_violations
from tests.browser.playing import Stage, wait_until
from tests.games.rules.table import Table

VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "remote English", lang: "en-US", localService: false, default: true },
  { name: "remote French", lang: "fr-FR", localService: false },
  { name: "local English", lang: "en-GB", localService: true },
  { name: "local Spanish", lang: "es_ES", localService: true },
];
speechSynthesis.speak = ({ text, voice }) => spoken.push(`${voice.name}: ${text}`);
"""


def hear(page, *sentences):
    wait_until(page, lambda: page.evaluate("spoken") == list(sentences))
    page.evaluate("spoken.length = 0")


def test_one_press_reads_the_clue_and_then_the_answer_with_a_local_voice(calm_page, site):
    calm_page.add_init_script(VOICES)
    table = Table("EL GATO", language="es")
    clue = Puzzle("Animal", "EL GATO", "Dice miau 🐈")
    table.state = table.state.with_round(replace(table.state.round, puzzle=clue))
    stage = Stage.open(calm_page, site, table)
    expect(stage.button("Read aloud")).to_have_attribute("aria-pressed", "false")
    hear(calm_page)
    stage.button("Read aloud").click()
    hear(calm_page, "local Spanish: Animal", "local Spanish: Dice miau")
    stage.spin(600).press("T").solve()
    hear(calm_page, "local Spanish: el gato")

    Stage.open(calm_page, site, Table("LE CHAT", language="fr"))
    expect(calm_page.locator("#voice[aria-pressed]")).to_be_hidden()
    hear(calm_page)


def test_a_games_end_is_saved_as_a_picture_with_no_share_sheet(calm_page, site):
    calm_page.add_init_script("delete Navigator.prototype.canShare")
    table = Table(rounds=1, totals=[900, 500, 100]).to_bonus().pass_turn()
    stage = Stage.open(calm_page, site, table, title="Quiz night")
    with calm_page.expect_download() as saving:
        stage.button("Save a picture").click()
    assert saving.value.suggested_filename == "Quiz night.png"
    picture = Image.open(saving.value.path()).convert("RGB")
    marigold, coral, sky = (255, 197, 49), (255, 122, 122), (92, 200, 255)
    assert [picture.getpixel((x, 1395)) for x in (260, 600, 940)] == [marigold, coral, sky]
    expect(stage.button("Send")).to_be_hidden()
    assert axe_violations(calm_page) == []
