"""A table that plays in a process of its own, to show what a room costs the rest of the site."""

import asyncio
import multiprocessing
from collections.abc import Awaitable
from itertools import count
from multiprocessing.connection import Connection

import uvloop

from benchmarks.tables import Line, Table

PAUSE_SECONDS = 0.02


def run_other_table(port: int, orders: Connection) -> None:
    """Plays from one order to the next, and sends back its moves' round trips."""

    async def play() -> None:
        line, seeds = Line(port), count()
        table = await Table.start(line, next(seeds))
        orders.send("ready")
        while orders.recv():
            line.close()
            await line.connect()
            seconds: list[float] = []
            while not orders.poll() or len(seconds) < 2:
                if table.over:
                    table = await Table.start(line, next(seeds))
                seconds.append((await table.move(line)).seconds)
                await asyncio.sleep(PAUSE_SECONDS)
            orders.recv()
            orders.send(seconds)

    uvloop.run(play())


class OtherTable:
    def __init__(self, port: int) -> None:
        self.orders, their_end = multiprocessing.Pipe()
        spawn = multiprocessing.get_context("spawn")
        spawn.Process(target=run_other_table, args=[port, their_end], daemon=True).start()
        their_end.close()
        self.orders.recv()

    async def moves_during(self, happening: Awaitable[None]) -> list[float]:
        self.orders.send("play")
        await happening
        self.orders.send("stop")
        seconds: list[float] = await asyncio.to_thread(self.orders.recv)
        return seconds
