"""Part of `scripts/bench import`: a table's moves while four visitors send their worst lists."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from io import BytesIO
from itertools import count, islice, product
from statistics import median, quantiles

import httpx

from benchmarks.server import throwaway_server
from benchmarks.tables import CSRF, Line, Table
from puzzles.limits import MAX_COLUMNS, MAX_PASTED_PUZZLES, PASTE

VISITORS = 4
SECONDS = 8
WORDS = ["".join(letters) for letters in product("bdfgklmnprst", "aeiou", "lmnrst", "aeiou", "ds")]


def lines_of(line: str, rows: int) -> bytes:
    """`rows` lines that each begin with another word, and together fill the limit on size."""
    filler = (line * PASTE.size).encode()[: PASTE.size // rows - 8].decode(errors="ignore")
    return "".join(f"{word}{filler}\n" for word in islice(WORDS, rows)).encode()


def workbook(sheets: int, rows: range, columns: int) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    for sheet in (book.create_sheet() for _ in range(sheets)):
        for row, column in product(rows, range(columns)):
            sheet.cell(row, column + 1, WORDS[(row + column * 7) % len(WORDS)])
    book.save(data := BytesIO())
    return data.getvalue()


WORST: dict[str, Callable[[], bytes]] = {
    "plain lines": lambda: lines_of(" easy does it", PASTE.rows),
    "the most puzzles, with long clues": lambda: "".join(
        f"{word} - {'it has a long tail ' * 15}{word}\n" for word in WORDS[:MAX_PASTED_PUZZLES]
    ).encode(),
    "every separator on every line": lambda: lines_of(' - a: b, "c"; d|e\t(f) = Ã© / ', 600),
    "a script that never closes its quotes": lambda: b'["a",' + b"'\\" * 500_000,
    "a workbook full of cells": lambda: workbook(1, range(1, 1001), MAX_COLUMNS),
    "a workbook of far cells": lambda: workbook(100, range(2**20, 2**20 + 1), 1),
}


async def move_times(port: int, seconds: float) -> list[float]:
    line, times, end = Line(port), [], time.monotonic() + seconds
    for seed in count():
        table = await Table.start(line, seed)
        while not table.over:
            times.append((await table.move(line)).seconds)
            if time.monotonic() > end:
                return times
            await asyncio.sleep(0.005)
    raise AssertionError


async def send_again_and_again(url: str, data: bytes, statuses: Counter[int]) -> None:
    fields, cookies = {"csrfmiddlewaretoken": CSRF}, {"csrftoken": CSRF}
    async with httpx.AsyncClient(cookies=cookies, trust_env=False, timeout=60) as client:
        while True:
            reply = await client.post(f"{url}/lists/new/", data=fields, files={"file": data})
            statuses[reply.status_code] += 1


async def while_reading(url: str, port: int, data: bytes) -> tuple[list[float], Counter[int]]:
    statuses = Counter[int]()
    senders = [
        asyncio.create_task(send_again_and_again(url, data, statuses)) for _ in range(VISITORS)
    ]
    times = await move_times(port, SECONDS)
    while statuses.total() < VISITORS and not any(sender.done() for sender in senders):
        times += await move_times(port, 1)
    for sender in senders:
        if not sender.cancel():
            sender.result()
    if not statuses.keys() <= {303, 422, 503}:
        raise RuntimeError(f"The lists were answered {dict(statuses)}.")
    return times, statuses


def measure() -> dict[str, dict[str, float]]:
    """For each list, the slowest 1% of moves as a multiple of an idle server's usual move."""
    figures = {}
    for name, make in WORST.items():
        data = make()
        limits = {"WOF_LISTS_AN_HOUR": "100000", "WOF_GAMES_AN_HOUR": "100000"}
        with throwaway_server(env=limits) as server:
            usual = median(asyncio.run(move_times(server.port, SECONDS / 4)))
            times, statuses = asyncio.run(while_reading(server.url, server.port, data))
        figures[name] = {
            "usual_ms": round(usual * 1000, 1),
            "ratio": round(quantiles(times, n=100)[-1] / usual, 1),
            "moves": len(times),
            "lists": statuses.total(),
        }
    return figures
