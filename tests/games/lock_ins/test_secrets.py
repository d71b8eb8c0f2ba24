"""Until a round ends, nothing that any screen is sent depends on whether a lock-in is right."""

import re

import pytest

from games.models import Guest
from games.rules import QUICKFIRE
from games.rules.rulebook import Pace
from games.rules.state import Mode
from tests.games.lock_ins.hall import FROM_A_PAGE, Hall
from tests.games.rooms.party import browser
from tests.games.rules.table import Table

pytestmark = pytest.mark.django_db

TWINS = ("BLACK CATS", "PRISM DOTS")
ONE_OFF = re.compile(
    r"<div class=.qr.+?</div>|"
    r'(?:csrfmiddlewaretoken" value|data-(?:seconds|guest|mover|roles))="[\w.]+'
)
PATHS = (
    "",
    "state.json",
    "news",
    "news?wait=0",
    "role",
    "lock-in/",
    "record/",
    "results.csv",
    "results.xlsx",
)
TABLES = {
    "wheel round": Table,
    "toss-up": lambda answer: Table(answer, rules=QUICKFIRE, pace=Pace.OFF).next(),
    "hosted": lambda answer: Table(answer, mode=Mode.HOSTED).next(),
}


def everything_sent(table, answer):
    hall = Hall(table, audience=["Ann"], teams=[["Bob", "Bea"]])
    replies = [hall.lock_in("Ann", answer), hall.lock_in("Bob", answer, headers={})]
    for client in [*hall.phones.values(), hall.table, browser("a watcher")]:
        for headers in ({}, FROM_A_PAGE):
            replies += [client.get(hall.url + path, headers=headers) for path in PATHS]
    assert hall.state["locked_in"] == 2
    assert not any(hall.stars)
    sent = [f"{each.status_code} {ONE_OFF.sub('', each.text)}" for each in replies]
    Guest.objects.all().delete()
    return [each.replace(hall.id, "").replace(hall.code, "") for each in sent]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_right_and_a_wrong_lock_in_look_the_same_to_every_role(table):
    right = everything_sent(table(TWINS[0]), TWINS[0])
    assert right == everything_sent(table(TWINS[0]), "a wrong one")
    assert right == everything_sent(table(TWINS[1]), TWINS[0])
    assert not any("BLACK" in each.upper() for each in right)
