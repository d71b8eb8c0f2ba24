"""Play in Chromium as a person would, with the test's knowledge of the answer."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from games import leaderboard
from games.play import storage
from games.rules import Outcome, Phase
from games.rules.letters import hidden
from games.visitors import browsers
from puzzles import chance

NAMES = ("Owls", "Foxes", "Otters")
TOKEN = "a-test-browser"
READY = "#stage.scripted:not(.busy)"
SIZES = {
    "phone": (390, 844),
    "sideways": (844, 390),
    "tablet": (820, 1180),
    "laptop": (1366, 768),
    "projector": (1920, 1080),
}


def viewport(size):
    return dict(zip(("width", "height"), SIZES[size], strict=True))


def expect_version(page, version):
    expect(page.locator("#cue")).to_have_attribute("data-version", str(version))


def wait_until(page, holds):
    """Waits through the page, as Playwright hands over events only while it is called."""
    for _ in range(300):
        if holds():
            return
        page.wait_for_timeout(50)
    assert holds()


def wait_for_script(page, name):
    """For one that the page fetches late, and that a press would otherwise overtake."""
    find = "(name) => performance.getEntries().find((each) => each.name.includes(name))?.name"
    page.evaluate("async (url) => void await import(url)", page.wait_for_function(find, arg=name))


def expect_pencilled(page, letters):
    tiles = page.locator("[data-typed]")
    expect(tiles).to_have_count(len(letters))
    assert tiles.evaluate_all("(all) => all.map((tile) => tile.dataset.typed).join('')") == letters


def keydown(page, **event):
    """For what a US keyboard cannot type."""
    page.evaluate(
        """(init) => document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }))""",
        event,
    )


def hold_moves(page):
    held = []
    page.route("**/moves/", lambda route: held.append(route))
    return held


def save(table, table_browser, **columns):
    outcome = Outcome(table.state, table.events)
    game = storage.create(outcome, owner=table_browser, bank_name="Phrases", **columns)
    if table.state.phase is Phase.WON:
        leaderboard.record(storage.load(game.pk))
    return game


class Stage:
    """One game on one page. Every move waits until the stage is ready for the next."""

    def __init__(self, page, scripted=True):
        self.page, self.scripted = page, scripted
        page.wait_for_url("**/games/*/**")
        self.id = page.url.split("/games/")[1].split("/")[0]
        self.ready()

    @classmethod
    def start(cls, page, names=NAMES, scripted=True, computers=False, rules=None, **choices):
        """From the start page. `choices` are by field, as `rounds="1"`."""
        page.goto("/")
        if computers:
            page.get_by_label("On my own").check()
            page.get_by_label("Against computers").check()
        if rules:
            page.locator(f"#rules-{rules}").check()
        if set(choices) - {"bank"} and not page.locator("#more-options[open]").count():
            page.get_by_text("More options").click()
        for field, value in choices.items():
            page.locator(f"#id_{field}").select_option(value)
        for seat, name in enumerate(names, 1):
            page.get_by_label(f"Player {seat}").fill(name)
        page.get_by_role("button", name="Start game").click()
        return cls(page, scripted)

    @classmethod
    def open(cls, page, site, table, scripted=True, **columns):
        """Save a `Table` of the rules as this page's own game, and show it."""
        page.context.add_cookies([{"name": browsers.COOKIE, "value": TOKEN, "url": site.url}])
        game = save(table, browsers.hashed(TOKEN), **columns)
        page.goto(f"/games/{game.pk}/")
        return cls(page, scripted)

    @property
    def game(self):
        return storage.load(self.id)

    @property
    def state(self):
        return self.game.state

    @property
    def answer(self):
        return self.state.round.puzzle.answer

    @property
    def status(self):
        return self.page.locator("#status")

    def hidden_consonant(self):
        return min(hidden(self.state) & set(self.state.language.consonants))

    def button(self, name):
        """A control's name may go on with its note, such as the price of a vowel."""
        noted = self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)} "))
        plain = self.page.get_by_role("button", name=name, exact=True)
        return plain.or_(noted.filter(has=self.page.locator(":scope > [id^=note-]")))

    def ready(self):
        if self.scripted:
            self.page.locator(READY).wait_for(state="attached")

    @contextmanager
    def moving(self):
        """Wraps whatever makes one move."""
        version = self.page.locator("#cue").get_attribute("data-version")
        yield
        moved = f'#cue:not([data-version="{version}"])'
        if self.scripted:
            # `expect` soon looks only twice a second, and reads the whole page after each miss.
            is_there = "(selector) => Boolean(document.querySelector(selector))"
            self.page.wait_for_function(is_there, arg=f"{READY} {moved}", polling=20)
        else:
            expect(self.page.locator(moved)).to_be_attached()

    def press(self, name):
        with self.moving():
            self.button(name).click()
        return self

    def spin(self, target=None, notch=3):
        """Land on an amount or a Kind."""
        if target is not None:
            chance.rng.land_on(self.state.round.wheel, target, notch)
        return self.press("Spin")

    def buy(self, vowel):
        self.button("Buy a vowel").click()
        return self.press(vowel)

    def solve(self, answer=None):
        on_phone = self.page.locator("#lock-in").count()
        send = self.button("Solve" if on_phone else "Submit answer")
        if self.state.phase is not Phase.BONUS_SOLVE and not on_phone:
            self.button("Solve").click()
        self.page.get_by_label("Your answer").fill(answer or self.answer)
        with self.moving():
            send.click()
            if self.page.locator(".doubted").count():
                self.ready()
                send.click()
        return self

    def pick(self):
        state = self.state
        free = [letter for letter in state.language.alphabet if letter not in state.round.called]
        consonants = [letter for letter in free if letter not in state.language.vowels]
        vowel = next(letter for letter in reversed(free) if letter in state.language.vowels)
        for letter in [*consonants[-state.round.consonants_to_pick :], vowel]:
            self.page.get_by_role("checkbox", name=letter, exact=True).check()
        return self.press("Confirm letters")

    def step(self):
        """One sensible move: spin and call until there is money to bank, then solve."""
        state = self.state
        match state.phase:
            case Phase.TURN if not state.player.score and self.button("Spin").is_enabled():
                self.spin()
            case Phase.CALL:
                self.press(self.hidden_consonant())
            case Phase.TURN | Phase.RIDING | Phase.BONUS_SOLVE:
                self.solve()
            case Phase.BONUS_PICK:
                self.pick()
            case phase:
                self.press(ONE_PRESS[phase])

    def play_to_the_end(self):
        while not self.state.over:
            self.step()
        return self


ONE_PRESS = {
    Phase.MYSTERY: "Flip the wedge",
    Phase.EXPRESS: "Ride the Express",
    Phase.ROUND_OVER: "Next round",
    Phase.BONUS_SPIN: "Spin",
    Phase.BONUS_READY: "Ready",
}
