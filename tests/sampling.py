"""A plain run takes a sample of each wide matrix. `--all`, or naming a path, runs every case.

A matrix is a test marked `matrix`, or a browser test with parameters. `--luck` draws the sample.
A plain run also leaves out what is marked `long`: it plays a few whole games in a browser, not all.
"""

from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

BROWSER_TESTS = Path(__file__).with_name("browser")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="every case of the wide matrices")


def is_sampled(config):
    return not (config.getoption("all") or config.getoption("file_or_dir"))


@pytest.fixture
def some(request):
    """For a matrix inside one test: `some(cases, 3)` gives three of them, or all under `--all`."""
    luck = Random(f"{request.config.getoption('luck')} {request.node.name}")

    def sample(cases, count):
        return luck.sample(list(cases), count) if is_sampled(request.config) else list(cases)

    return sample


def pytest_collection_modifyitems(config, items):
    if not is_sampled(config):
        return
    tests, left_out = defaultdict(list), set()
    for item in items:
        if item.get_closest_marker("long"):
            left_out.add(item)
        else:
            tests[item.nodeid.partition("[")[0]].append(item)
    for name, cases in tests.items():
        Random(f"{config.getoption('luck')} {name}").shuffle(cases)
        left_out.update(cases[_sample_size(cases) :])
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def _sample_size(cases):
    if marker := cases[0].get_closest_marker("matrix"):
        return marker.kwargs["sample"]
    return 1 if cases[0].path.is_relative_to(BROWSER_TESTS) else len(cases)
