"""The README's pictures, taken of a real game. Run it through scripts/screenshots."""

from base64 import b64encode

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from benchmarks import chromium
from benchmarks.server import CHECKOUT, throwaway_server

IMAGES = CHECKOUT / "docs" / "images"
# Each holds every letter that is called below, so that any of them makes a good picture.
PUZZLES = """category,answer
Event,A SURPRISE PARTY IN THE GARDEN
Place,THE TOP OF A WINDING STAIRCASE
Food & Drink,STRAWBERRIES AND CLOTTED CREAM
Fun & Games,BUILDING A TREEHOUSE TOGETHER
Things,SHOOTING STARS OVER THE DESERT
"""
CALLS = "TRSN"
WORDS = """photosynthesis: How a leaf makes food from light
solar system: The Sun and all that goes round it
rain forest: Where it pours nearly every day
magnet: It pulls iron towards itself
water cycle: From sea to cloud to rain
"""
LAPTOP, PHONE = (1366, 768), (390, 664)
# The projector, and the phones beside it.
ROOM = """<!doctype html><style>
body { display: flex; align-items: center; gap: 24px; width: max-content; margin: 0;
       padding: 24px; background: #0d0520 }
img { height: 500px; border: 8px solid #4a4458; border-radius: 28px }
img:first-child { border-radius: 10px }
</style>"""


def press(page: Page, control: Locator) -> None:
    version = page.locator("#cue").get_attribute("data-version") or ""
    control.click()
    expect(page.locator("#cue")).not_to_have_attribute("data-version", version, timeout=30_000)


def play(page: Page) -> None:
    def button(name: str) -> Locator:
        return page.get_by_role("button", name=name, exact=True)

    for seat, name in enumerate(("Owls", "Foxes", "Otters"), 1):
        page.get_by_label(f"Player {seat}").fill(name)
    page.get_by_label("Puzzle bank").select_option(label="Pictures")
    page.locator("#rules-show").check()
    button("Start game").click()
    for letter in CALLS:
        while button("Spin").is_enabled():
            press(page, button("Spin"))
        press(page, button(letter))
    if button("E").is_enabled():
        press(page, button("E"))


def picture(page: Page, size: tuple[int, int]) -> bytes:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("document.fonts.ready")
    return page.screenshot(type="jpeg", quality=85)


def save(name: str, jpeg: bytes) -> None:
    (IMAGES / f"{name}.jpg").write_bytes(jpeg)


def new_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(base_url=url, reduced_motion="reduce", locale="en")
    page.set_default_timeout(90_000)
    return page


def room_of_phones(browser: Browser, url: str, table: Page) -> bytes:
    """Every seat on a phone, and a guest in the audience who has locked in an answer."""
    code = table.request.get(f"{table.url}room.json").json()["code"]
    phones = {}
    for seat, name in {"0": "Ann", "1": "Ben", "2": "Cleo", "audience": "Dev"}.items():
        phones[seat] = phone = new_page(browser, url)
        phone.goto(f"/join/?code={code}")
        phone.get_by_label("Your name").fill(name)
        phone.locator(f"button[name=seat][value='{seat}']").click()
        phone.wait_for_selector("#stage.scripted")
    guest, mover = phones["audience"], phones[table.get_attribute("#cue", "data-turn") or "0"]
    guest.get_by_label("Your answer").fill("a lucky guess")
    guest.keyboard.press("Enter")
    for screen in (table, mover):
        screen.wait_for_selector(".count.some")
    table.wait_for_selector(".projector:not(.pointed-at)")
    pictures = [picture(table, LAPTOP), picture(mover, PHONE), picture(guest, PHONE)]

    sheet = new_page(browser, url)
    sources = (f"data:image/jpeg;base64,{b64encode(each).decode()}" for each in pictures)
    sheet.set_content(ROOM + "".join(f'<img src="{source}">' for source in sources))
    return sheet.locator("body").screenshot(type="jpeg", quality=85)


def edit_a_list(page: Page) -> None:
    page.goto("/")
    page.get_by_label("New words").check()
    page.get_by_label("Paste your words").fill(WORDS)
    page.get_by_role("button", name="Check my list").click()
    page.get_by_label("Name of the list").fill("Science night")
    page.get_by_label("Name of the list").blur()
    page.wait_for_load_state("networkidle")


def main() -> None:
    with throwaway_server() as server, sync_playwright() as playwright:
        puzzles = server.data_dir / "puzzles.csv"
        puzzles.write_text(PUZZLES)
        server.wof("import_puzzles", puzzles, "--bank", "Pictures")
        browser = chromium.launch(playwright)
        page = new_page(browser, server.url)
        page.goto("/")
        save("start", picture(page, LAPTOP))
        play(page)
        page.mouse.move(0, 0)
        save("stage", picture(page, LAPTOP))
        save("room", room_of_phones(browser, server.url, page))
        edit_a_list(page)
        save("editor", picture(page, LAPTOP))


if __name__ == "__main__":
    main()
