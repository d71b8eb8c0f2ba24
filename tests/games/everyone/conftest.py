from functools import partial

import pytest

from tests.games.everyone.classroom import Classroom, Clock


@pytest.fixture
def classroom(db, monkeypatch):
    return partial(Classroom, Clock(monkeypatch))
