"""Every phase, on every kind of screen, at the sizes that pages really get.

`--luck` draws other sizes between them, and `--interface=de` runs it all in another language.
"""

from functools import partial
from itertools import cycle, product

import pytest

from games.rules import Phase
from games.rules.rulebook import RoundKind
from tests.browser.scenes import SCENES, crowded, everyday
from tests.browser.screens import (
    ROLES,
    always,
    below_a_projector,
    faults_on_screens,
    is_small,
    show_as,
)

DESK_BOXES = "#secret, .offered, #contestants li"


@pytest.fixture
def page(calm_page):
    return calm_page


@pytest.fixture
def show(page, site, pytestconfig):
    interface = pytestconfig.getoption("interface")
    columns = {"interface": interface} if interface else {}
    return lambda role, table, **more: show_as(role, page, site, table, **columns, **more)


@pytest.fixture
def seed(request):
    return f"{request.config.getoption('luck')} {request.node.name}"


# Who plays, and where their stage may scroll.
CASTS = [
    (partial(everyday, players=4), is_small),
    (partial(crowded, players=2), below_a_projector),
    (partial(crowded, players=6), below_a_projector),
]


def test_every_phase_and_kind_of_round_has_a_scene():
    views = [scene(everyday).view for scene in SCENES.values()]
    assert {view.phase for view in views} == set(Phase)
    assert {view.round_kind for view in views} == set(RoundKind)


@pytest.mark.parametrize("scene", SCENES)
def test_each_phase_is_whole_on_every_screen(page, show, seed, scene, pytestconfig):
    every_cast = pytestconfig.getoption("every_cast")
    # From scene to scene, each role takes the casts in turn. `--every-cast` gives each them all.
    first = list(SCENES).index(scene) % len(CASTS)
    pages = zip(ROLES, cycle(CASTS[first:] + CASTS[:first]))
    faults = []
    for role, (cast, may_scroll) in product(ROLES, CASTS) if every_cast else pages:
        table = SCENES[scene](cast)
        show(role, table)
        # The desk has the host's own controls below the stage.
        scrolls = always if role == "desk" else may_scroll
        found = faults_on_screens(page, seed + role, scrolls, DESK_BOXES)
        faults += [f"{role} of {len(table.state.players)}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
