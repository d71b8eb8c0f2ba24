"""Every phase, on every kind of screen, at the sizes that pages really get.

`--luck=N` draws other sizes between them, and `--interface=de` runs it all in another language.
"""

from functools import partial
from itertools import cycle, product

import pytest
from playwright.sync_api import expect

from games.models import Guest
from games.rooms import codes
from games.rooms.services import room_of
from games.rules import Phase
from games.rules.rulebook import RoundKind
from puzzles.builtin import add_builtin_banks
from tests.browser.scenes import LARGEST, SCENES, crowded, everyday
from tests.browser.screens import (
    ROLES,
    always,
    below_a_projector,
    faults_on_screens,
    is_small,
    show_as,
)

GUESTS = ("seat", "waiting", "audience")
DESK_BOXES = "#secret, .offered, #contestants li"


@pytest.fixture
def page(new_page, pytestconfig):
    locale = pytestconfig.getoption("interface") or "en"
    return new_page(reduced_motion="reduce", has_touch=True, locale=locale)


@pytest.fixture
def show(page, site, pytestconfig):
    interface = pytestconfig.getoption("interface")
    columns = {"interface": interface} if interface else {}
    return lambda role, table, **more: show_as(role, page, site, table, **columns, **more)


@pytest.fixture
def seed(request):
    return f"{request.config.getoption('luck')} {request.node.name}"


@pytest.fixture
def faults_of(page, seed):
    """Of the page that is open, which may scroll."""
    return lambda name: labelled(name, faults_on_screens(page, seed, always))


# Who plays, and where their stage may scroll.
CASTS = [
    (partial(everyday, players=4), is_small),
    (partial(crowded, players=2), below_a_projector),
    (partial(crowded, players=6), below_a_projector),
]


def labelled(label, faults):
    return [f"{label}, {fault}" for fault in faults]


def test_every_phase_and_kind_of_round_has_a_scene():
    views = [scene(everyday).view for scene in SCENES.values()]
    # These have theirs in test_solo.py and test_everyone.py.
    phases = {Phase.PICK, Phase.EVERYONE_SPIN, Phase.EVERYONE}
    kinds = {RoundKind.SOLO, RoundKind.EVERYONE}
    assert {view.phase for view in views} == set(Phase) - phases
    assert {view.round_kind for view in views} == set(RoundKind) - kinds


@pytest.mark.matrix(sample=10)
@pytest.mark.parametrize("scene", SCENES)
def test_each_phase_is_whole_on_every_screen(page, show, seed, scene, pytestconfig, some):
    every_cast = pytestconfig.getoption("every_cast")
    # From scene to scene, each role takes the casts in turn. `--every-cast` gives each them all.
    first = list(SCENES).index(scene) % len(CASTS)
    pages = zip(ROLES, cycle(CASTS[first:] + CASTS[:first]))
    faults = []
    for role, (cast, may_scroll) in some(product(ROLES, CASTS) if every_cast else pages, 1):
        table = SCENES[scene](cast)
        show(role, table)
        # The desk has the host's own controls below the stage, and a guest a panel.
        has_more = role == "desk" or (role in GUESTS and cast.func is crowded)
        scrolls = always if has_more else may_scroll
        found = faults_on_screens(page, seed + role, scrolls, DESK_BOXES)
        faults += labelled(f"{role} of {len(table.state.players)}", found)
    assert not faults, "\n".join(faults)


def test_the_menu_the_lobby_and_the_way_in_are_whole(page, show, faults_of, settings, site):
    settings.WOF_PHONE_URL = site.url
    stage = show("table", crowded(), teams=True, title="Mrs Featherstonehaugh’s Spelling Bee")
    room = room_of(stage.id)
    Guest.objects.bulk_create(
        Guest(room=room, name=f"Maximiliana {n}", browser=str(n), seat=n % 6 if n % 7 else None)
        for n in range(28)
    )
    page.locator(".bar [popovertarget=menu]").click()
    faults = faults_of("menu")
    page.goto(f"/games/{stage.id}/phones/")
    faults += faults_of("lobby")
    page.context.clear_cookies()
    for name, path in {
        "code": "/join/",
        "teams": f"/join/?code={codes.room_with_code(stage.id).code}",
    }.items():
        page.goto(path)
        faults += faults_of(name)
    assert not faults, "\n".join(faults)


def test_the_start_page_and_the_editor_are_whole(page, faults_of):
    add_builtin_banks()
    page.goto("/")
    faults = faults_of("start")
    page.locator("#words-new").check()
    page.locator("textarea").fill(f"answer\thint\nrain forest\twet\n{LARGEST}\tlong")
    page.locator(".paste button").first.click()
    expect(page.locator(".small-board").first).to_be_attached()
    editor = page.url.split("?")[0]
    for tab in ("", "game/", "wheel/", "share/", "results/"):
        page.goto(editor + tab)
        faults += faults_of(f"editor/{tab}")
    assert not faults, "\n".join(faults)


def test_a_watcher_and_a_seat_on_its_turn_are_told_so(page, show, seed):
    show("watcher", everyday())
    expect(page.locator(".watching")).to_be_visible()
    assert faults_on_screens(page, seed) == []
    show("waiting", everyday())
    expect(page.locator(".your-turn")).to_be_hidden()
    show("seat", everyday())
    expect(page.locator(".your-turn")).to_be_in_viewport(ratio=1)
