import gc
import os

import pytest
from hypothesis import HealthCheck, Phase, settings

from puzzles import chance
from tests.games.rules.table import Rigged

settings.register_profile(
    "repeatable",
    phases=[
        Phase.explicit,
        Phase.generate,
    ],  # Shrinking a game's seed takes minutes, and tells nothing.
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

pytest_plugins = ["tests.sampling", "tests.servers"]

DATABASE_FIXTURES = {"_django_db_helper", "db", "transactional_db", "new_database"}


def pytest_addoption(parser):
    parser.addoption("--luck", type=int, default=0, help="the seed of puzzles, wheels and spins")
    parser.addoption("--interface", default="", help="the language of the layout test, as de")
    parser.addoption(
        "--every-cast", action="store_true", help="the layout test, three times as long"
    )


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than there are cores, as tests also wait for browsers, servers and clocks."""
    return (os.cpu_count() or 1) * 2


def pytest_sessionstart():
    gc.set_threshold(50_000)  # By default, parsed pages set off a collection at every turn.


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def luck(monkeypatch, pytestconfig):
    """Seeds all the chance of a site in this process. A test may settle its next spin."""
    rigged = Rigged(pytestconfig.getoption("luck"))
    monkeypatch.setattr(chance, "rng", rigged)
    return rigged


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`-m database` picks the tests that are worth running again on PostgreSQL."""
    for item in items:
        uses_fixture = DATABASE_FIXTURES.intersection(getattr(item, "fixturenames", ()))
        if uses_fixture or item.get_closest_marker("django_db"):
            item.add_marker("database")
