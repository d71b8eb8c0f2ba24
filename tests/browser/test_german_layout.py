"""German has the longest words, so the layout test is repeated in it where room is shortest.

`test_real_screens.py --interface=de` runs the whole of it.
"""

from itertools import cycle

import pytest

from tests.browser.scenes import SCENES
from tests.browser.screens import ROLES, always, faults_on_screens, show_as
from tests.browser.test_real_screens import CASTS, DESK_BOXES, labelled

TIGHT = [(320, 568), (390, 664), (667, 320), (1280, 620)]
GROUPS = 3


@pytest.mark.parametrize("group", range(GROUPS))
def test_each_phase_is_whole_in_german(new_page, site, group, some):
    page, faults = new_page(reduced_motion="reduce", has_touch=True, locale="de"), []
    (everyday, is_small), (crowded, _may_scroll) = CASTS[0], CASTS[-1]
    for scene, other in some(list(zip(SCENES, cycle(ROLES[1:])))[group::GROUPS], 1):
        for role, cast, may_scroll in (("table", everyday, is_small), (other, crowded, always)):
            show_as(role, page, site, SCENES[scene](cast), interface="de")
            found = faults_on_screens(page, "", may_scroll, DESK_BOXES, among=TIGHT)
            faults += labelled(f"{scene}, {role}", found)
    assert page.locator("html").get_attribute("lang") == "de"
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("scene", "role", "cast", "size"),
    [
        pytest.param("choosing", "projector", CASTS[1], (344, 568), id="sums under tokens"),
        pytest.param("toss_up_ready", "table", CASTS[2], (1171, 651), id="wordmark"),
        pytest.param("riding", "projector", CASTS[0], (1044, 639), id="express card"),
    ],
)
def test_german_fits_between_the_real_screens(new_page, site, scene, role, cast, size):
    page, (players, may_scroll) = new_page(reduced_motion="reduce", has_touch=True), cast
    show_as(role, page, site, SCENES[scene](players), interface="de")
    assert faults_on_screens(page, may_scroll=may_scroll, among=[size]) == []
