import time

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from games.rules import SHOW
from games.rules.wedges import Kind
from tests.browser.playing import Stage
from tests.browser.screens import show_as
from tests.games.rules.table import Table

LISTEN = """
  window.heard = [];
  window.voices = 0;
  document.addEventListener("wof:sound", (event) => heard.push(event.detail));
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { voices += 1; start.call(this, when); };
"""
PEAKS = """async ([effectsUrl, themeUrl]) => {
  const sounds = { ...(await import(effectsUrl)).effects, theme: (await import(themeUrl)).theme };
  const peaks = {};
  for (const [name, play] of Object.entries(sounds)) {
    const audio = new OfflineAudioContext(1, 44100 * 7, 44100);
    play(audio.destination);
    const samples = (await audio.startRendering()).getChannelData(0);
    peaks[name] = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  }
  return peaks;
}"""
EFFECTS = {"peg", "chime", "miss", "bankrupt", "token", "express", "round", "solve", "win", "clock"}


@pytest.fixture
def page(new_page):
    page = new_page()
    page.add_init_script(LISTEN)
    return page


def test_each_sound_is_asked_for_by_its_event(page, site):
    table = Table(rules=SHOW, rounds=1, wheels=(5,))
    table.now = time.time()
    stage = Stage.open(page, site, table)
    assert page.evaluate("heard") == []

    def hears(*names):
        for name in names:
            page.wait_for_function("(name) => heard.includes(name)", arg=name)
        assert set(page.evaluate("heard.splice(0)")) == set(names)

    stage.spin(Kind.WILD)
    hears("theme", "peg")
    page.emulate_media(reduced_motion="reduce")
    stage.press("T")
    hears("chime", "token")
    stage.buy("O")
    hears("miss")
    stage.spin(Kind.BANKRUPT)
    hears("bankrupt")
    stage.spin(Kind.EXPRESS).press("R").press("Ride the Express")
    hears("chime", "express")
    stage.solve()
    hears("solve")
    stage.press("Next round")
    hears("round")
    stage.spin().pick().press("Ready")
    hears("chime", "clock")
    stage.solve()
    assert set(page.evaluate("heard")) - {"clock"} == {"solve", "win", "theme"}
    assert page.evaluate("voices") > 0


@pytest.mark.parametrize(
    ("off", "heard"),
    [
        (["Sound effects"], {"theme"}),
        (["Music"], {"miss"}),
        (["Sound effects", "Music"], set()),
    ],
)
def test_effects_and_music_have_their_own_switches_which_are_remembered(page, site, off, heard):
    page.emulate_media(reduced_motion="reduce")
    stage = Stage.open(page, site, Table().spin(600))
    stage.button("Menu").click()
    for switch in off:
        page.get_by_label(switch).uncheck()
    page.reload()
    stage.ready()
    stage.press("Z")
    expect(stage.status).to_contain_text("No Z in this one")
    assert set(page.evaluate("heard")) == heard
    assert heard or page.evaluate("voices") == 0


def test_no_sound_is_silent_and_none_clips(page, site):
    page.goto("/how-to-play/")
    peaks = page.evaluate(PEAKS, [static("js/sound/effects.js"), static("js/sound/theme.js")])
    assert set(peaks) == {*EFFECTS, "buzz", "theme"}
    assert {name: peak for name, peak in peaks.items() if not 0.1 < peak < 0.95} == {}


@pytest.mark.parametrize(
    ("role", "is_on"), [("table", True), ("seat", False), ("audience", False), ("desk", False)]
)
def test_only_the_stage_sounds_by_default(page, site, role, is_on):
    show_as(role, page, site, Table())
    switches = page.locator("[data-setting=effects], [data-setting=music]")
    assert switches.evaluate_all("boxes => boxes.map((box) => box.checked)") == [is_on, is_on]
