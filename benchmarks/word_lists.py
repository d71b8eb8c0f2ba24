"""A table's moves while 30 games against computers start, in seven languages, on a fresh worker."""

import asyncio
import re
import time
from itertools import cycle, islice
from statistics import median, quantiles

import httpx

from benchmarks.computer_costs import PHRASES
from benchmarks.lists_during_play import move_times
from benchmarks.reporting import finish, parser_for
from benchmarks.server import Server, throwaway_server
from benchmarks.tables import Line, Table

GAMES = 30
TARGETS = {"slowest_over_usual": 10}


def add_banks(server: Server) -> list[str]:
    for code, phrases in PHRASES.items():
        (listed := server.data_dir / f"{code}.txt").write_text("\n".join(phrases), encoding="utf-8")
        options = ["--bank", f"Phrases-{code}", "--language", code, "--layout", "list"]
        server.wof("import_puzzles", listed, *options)
    page = httpx.get(server.url, trust_env=False).text
    return re.findall(r'<option value="(\d+)"[^<>]*>Phrases-', page)


async def first_computer_move(port: int, seed: int, bank: str) -> None:
    await asyncio.sleep(seed * 0.03)
    line = Line(port)
    table = await Table.start(line, seed, bank=bank, rounds="1", seat1="hard", rules="classic")
    reply = await line.send(
        f"{table.game}moves/", {"version": "1", "action": "next"}, table.browser
    )
    if reply.status != 200:
        raise RuntimeError(f"A computer's move was answered {reply.status}.")


async def measure(server: Server) -> dict[str, float]:
    banks = islice(cycle(add_banks(server)), GAMES)
    usual = median(await move_times(server.port, 3))
    began, times = time.monotonic(), []
    games = asyncio.gather(*(first_computer_move(server.port, *each) for each in enumerate(banks)))
    while not games.done():
        times += await move_times(server.port, 1)
    await games
    return {
        "slowest_over_usual": quantiles(times, n=100, method="inclusive")[-1] / usual,
        "the_very_slowest": max(times) / usual,
        "usual_ms": usual * 1000,
        "moves": len(times),
        "seconds_to_load_all": time.monotonic() - began,
    }


def main() -> None:
    options = parser_for("word_lists", __doc__).parse_args()
    with throwaway_server() as server:
        figures = asyncio.run(measure(server))
    finish(figures, TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
