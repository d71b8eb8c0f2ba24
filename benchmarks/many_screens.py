"""`scripts/bench live --screens`: moves on a worker that is full of screens, and then overfull.

The screens are in a process of their own. Those that are refused behave as static/js/stage/live.js.
"""

import asyncio
import multiprocessing
import random
import resource
from collections import Counter
from itertools import cycle, islice
from multiprocessing.connection import Connection
from statistics import fmean

import uvloop

from benchmarks.server import throwaway_server
from benchmarks.tables import Line, Table

SCREENS_A_GAME = 5
MOVING = 200
MOVES = 2000
POLLS_A_RETRY = 20
# Refused screens all poll at once at first. Moves are timed from their first wait on.
SETTLING_SECONDS = 15
TARGETS = {"full_ratio": 2.0, "overfull_ratio": 3.0, "screens_missing": 0}


async def open_stream(port: int, game: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET {game}events?seen=1.0 HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return reader, writer


async def follow(port: int, game: str, counts: Counter[str], answered: asyncio.Event) -> None:
    line, polls, pause = Line(port), 0, 1.0
    while True:
        reader, writer = await open_stream(port, game)
        is_streaming = b" 200 " in await reader.readline()
        counts["streaming" if is_streaming else "refused"] += 1
        answered.set()
        while is_streaming and await reader.read(65536):
            pass
        counts["streaming"] -= is_streaming
        writer.close()
        while True:
            await asyncio.sleep(pause * (1 + random.random()))
            reply = await line.send(f"{game}news?seen=1.0")
            pause = float(reply.headers.get("retry-after", 1))
            counts["polls"] += 1
            polls += 1
            if polls % POLLS_A_RETRY == 1:
                break


def run_screens(port: int, orders: Connection) -> None:
    async def obey() -> None:
        counts, screens = Counter[str](), []
        while (games := await asyncio.to_thread(orders.recv)) is not None:
            for game in games:
                answered = asyncio.Event()
                screens.append(asyncio.create_task(follow(port, game, counts, answered)))
                await asyncio.wait_for(answered.wait(), 60)
            orders.send(counts + Counter(failed=sum(screen.done() for screen in screens)))

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65_536), hard))
    uvloop.run(obey())


async def mean_move(line: Line, tables: list[Table]) -> float:
    times = []
    for table in islice(cycle(tables), MOVES):
        if not table.over:
            times.append((await table.move(line)).seconds)
            await asyncio.sleep(0.005)
    return fmean(times)


async def measure(screens: int) -> dict[str, float]:
    limits = {"WOF_GAMES_AN_HOUR": "999999", "WOF_MOST_SCREENS": str(screens)}
    with throwaway_server(env=limits) as server:
        line, (orders, their_end) = Line(server.port), multiprocessing.Pipe()
        watchers = multiprocessing.get_context("spawn").Process(
            target=run_screens, args=[server.port, their_end], daemon=True
        )
        watchers.start()

        def connect(games: list[str]) -> Counter[str]:
            orders.send(games)
            return Counter(orders.recv())

        tables = [await Table.start(line, seed) for seed in range(screens // SCREENS_A_GAME)]
        games, moving = [table.game for table in tables] * SCREENS_A_GAME, tables[:MOVING]
        before = await mean_move(line, moving)
        await asyncio.to_thread(connect, games)
        full = await mean_move(Line(server.port), moving)
        megabytes = server.worker_megabytes()
        await asyncio.to_thread(connect, games[: screens // 2])
        await asyncio.sleep(SETTLING_SECONDS)
        overfull = await mean_move(Line(server.port), moving)
        counts = connect([])
        watchers.kill()
        await asyncio.sleep(5)
        usual = fmean([before, await mean_move(Line(server.port), moving)])
    return {
        "full_ratio": full / usual,
        "overfull_ratio": overfull / usual,
        "screens_missing": len(games) - counts["streaming"] + counts["failed"],
        "usual_ms": usual * 1000,
        "worker_mb": megabytes,
        "refusals": counts["refused"],
        "polls": counts["polls"],
    }
