import asyncio
from importlib import import_module

import pytest

from games.live.cursor import Cursor
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


@pytest.mark.django_db
def test_the_old_frame_is_made_and_read_by_its_old_names():
    old = import_module("games.live.frames").Frame
    frame = old.of(SavedTable.of(Table()).game, seen=Cursor())
    assert frame.event.startswith(b"id: 1.0\n")
    assert frame == old(
        mark=frame.mark, event=frame.event, whole=False, last=False, keeps_until=frame.keeps_until
    )


@pytest.mark.django_db(transaction=True)
def test_the_old_house_is_the_running_hub():
    house = import_module("games.live.house").house
    game_id = SavedTable.of(Table()).game.id

    async def first_frame():
        bell = asyncio.Event()
        with house.admit(game_id, bell=bell):
            await bell.wait()
            return house.follows(game_id), house.marks()

    assert asyncio.run(first_frame()) == (True, {game_id: Cursor(1, 0)})
