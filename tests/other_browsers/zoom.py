"""WebKit at 150% zoom, where text in container units would be zoomed twice."""

from games.visitors import browsers
from tests.browser.playing import save
from tests.browser.scenes import everyday
from tests.other_browsers.drivers import WebKit
from tests.other_browsers.screen import Screen

# A letter's size and its tile's width, both as laid out.
MEASURE = """() => {
  const tile = document.querySelector(".tile.letter");
  return [parseFloat(getComputedStyle(tile).fontSize), tile.offsetWidth, innerWidth];
}"""


def test_a_letter_fits_its_tile_when_the_page_is_zoomed(site, tmp_path, monkeypatch):
    monkeypatch.setenv("GDK_DPI_SCALE", "1.5")
    game = save(everyday().solve(), browsers.hashed("another browser"))
    with WebKit.start(tmp_path, {"width": 1800, "height": 1000}) as driver:
        screen = Screen(driver)
        driver.open(site / f"games/{game.pk}/")
        screen.enter_stage()
        letter, tile, page = screen.call(MEASURE)
    assert page == 1200
    assert 0.6 * tile < letter < tile
