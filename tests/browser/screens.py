"""The sizes that a page really gets, and a game as each kind of screen shows it."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from playwright.sync_api import expect

from games.models import Room
from games.rules.state import Mode
from games.visitors import browsers
from tests.browser.inspecting import layout_faults
from tests.browser.playing import TOKEN, Stage, save
from tests.games.rooms.party import seat_guest

# With the browser's bars showing. Each list runs from small to large.
UPRIGHT = [(320, 568), (360, 580), (375, 553), (390, 664), (412, 780), (820, 1100)]
WIDE = [(667, 320), (844, 340), (1024, 700), (1280, 620), (1366, 650), (1920, 1080)]
KEYBOARD_OPEN = [(360, 340), (390, 380)]
ROLES = ("table", "projector", "seat", "waiting", "audience", "desk")


def sizes(seed, drawn=3):
    """The real screens, and some that lie between two of them, each way held or across both."""
    rng = Random(seed)
    neighbours = [
        *pairwise(UPRIGHT),
        *pairwise(WIDE),
        (UPRIGHT[-1], WIDE[2]),
        (UPRIGHT[-2], WIDE[0]),
    ]
    between = [
        tuple(rng.randint(*sorted(ends)) for ends in zip(*pair, strict=True))
        for pair in rng.sample(neighbours, drawn)
    ]
    return UPRIGHT + WIDE + between


def is_small(width, height):
    """Where scrolling is better than shrinking."""
    return height < (660 if width < 1000 else 620)


def is_a_phone(width, height):
    return min(width, height) < 600


def below_a_projector(width, height):
    """Where the most crowded game that the rules allow may scroll."""
    return height < 1000


def always(width, height):
    return True


def faults_on_screens(page, seed="", may_scroll=is_small, more_boxes="", among=None):
    """Resizes one page through the sizes. `may_scroll(width, height)` allows it to scroll down."""
    faults = []
    for width, height in among or sizes(seed):
        page.set_viewport_size({"width": width, "height": height})
        found = layout_faults(page, more_boxes, may_scroll(width, height))
        faults += [f"{width}x{height}: {fault}" for fault in found]
    return faults


def show_as(role, page, site, table, **columns):
    """Saves a `Table` of the rules, and opens it in one of `ROLES`, or as a watcher."""
    if role in ("desk", "projector"):
        table.state = replace(table.state, mode=Mode.HOSTED)
    page.context.add_cookies([{"name": browsers.COOKIE, "value": TOKEN, "url": site.url}])
    ours = browsers.hashed(TOKEN)
    # Otherwise the table would be asked whether an earlier scene's guests play this game too.
    Room.objects.filter(owner=ours).update(owner="another browser")
    owner = ours if role in ("table", "projector") else "another browser"
    game = save(table, table_browser=owner, **columns)
    turn, players = table.state.turn, len(table.state.players)
    seats = {"seat": turn, "waiting": (turn + 1) % players, "audience": None}
    if role in seats:
        seat_guest(game.pk, seats[role], ours, "Maximiliana")
    page.goto(f"/games/{game.pk}/" + (f"desk/{game.desk_key}/" if role == "desk" else ""))
    shown = {"projector": "table", "desk": "host", "waiting": "seat"}.get(role, role)
    expect(page.locator("#stage.scripted")).to_have_attribute("data-role", shown)
    return Stage(page)
