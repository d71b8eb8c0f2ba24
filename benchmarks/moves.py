"""What a move costs: against a floor, in a crowd, on a big site and after a long run."""

import argparse
import asyncio
import json
import time
from collections import defaultdict
from itertools import count
from statistics import fmean, median, quantiles
from typing import Any

import uvloop

from benchmarks.reporting import add_server_options, finish, parser_for
from benchmarks.server import Server, throwaway_server
from benchmarks.tables import Line, Table

Figures = dict[str, Any]

TIMED_GAMES = 20
CROWD, IN_FLIGHT, CROWD_MOVES = 200, 32, 6000
LONG_RUN_MOVES = 50_000
WITHIN_A_ROUND = {"turn", "call", "mystery", "express", "riding"}
TARGETS = {
    "cost_over_floor": 2,
    "queries": 8,
    "reply_bytes": 3000,
    "crowd_errors": 0,
    "crowd_p99_over_median": 4,
    "big_over_small": 1.5,
    "memory_mb": 150,
}
ENV = {"DJANGO_SETTINGS_MODULE": "benchmarks.floor.settings", "WOF_GAMES_AN_HOUR": "999999"}
FILL = """
import json
from benchmarks import big_site
big_site.fill({size})
bank = big_site.Bank.objects.get(name=big_site.BANK)
print(json.dumps({{"bank": str(bank.pk), "pages": big_site.leaderboard_pages()}}))
"""

seeds = count()


async def against_the_floor(server: Server) -> Figures:
    """Moves and floors by turns, so that whatever else the machine does weighs on both."""
    line, moves, floors = Line(server.port), [], []
    for game in range(TIMED_GAMES + 2):
        table = await Table.start(line, next(seeds))
        while not table.over:
            moves.append(await table.move(line))
            floors.append(await line.send("/floor/", {}))
        if game < 2:  # one of each rule set, to load the templates
            moves, floors = [], []
    if any(floor.status != 200 for floor in floors):
        raise RuntimeError("The floor did not answer.")
    move, floor = (fmean(reply.seconds for reply in replies) for replies in (moves, floors))
    return {
        "cost_over_floor": move / floor,
        "move_ms": move * 1000,
        "floor_ms": floor * 1000,
        "reply_bytes": fmean(len(reply.body) for reply in moves),
        "moves_a_game": len(moves) / TIMED_GAMES,
    }


async def queries_in_long_games(server: Server) -> Figures:
    line, counts = Line(server.port), []
    for _ in range(2):
        table = await Table.start(line, next(seeds), rounds="8")
        while not table.over:
            before = table.cue("phase")
            reply = await table.move(line, prefix="/counted")
            if {before, table.cue("phase")} <= WITHIN_A_ROUND:
                counts.append(int(reply.headers["queries"]))
    return {"queries": max(counts)}


async def play_in_a_crowd(server: Server, moves: int) -> tuple[list[float], int]:
    """Each move's seconds, and how many failed. A finished game makes way for a new one."""
    waiting: asyncio.Queue[Table] = asyncio.Queue()
    line = Line(server.port)
    for _ in range(CROWD):
        waiting.put_nowait(await Table.start(line, next(seeds)))
    seconds: list[float] = []
    errors = 0

    async def keep_one_in_flight(line: Line) -> None:
        nonlocal errors
        while len(seconds) + errors < moves:
            table = await waiting.get()
            try:
                seconds.append((await table.move(line)).seconds)
            except (RuntimeError, OSError, EOFError):
                errors += 1
            waiting.put_nowait(await Table.start(line, next(seeds)) if table.over else table)

    await asyncio.gather(*(keep_one_in_flight(Line(server.port)) for _ in range(IN_FLIGHT)))
    return seconds, errors


async def in_a_crowd(server: Server) -> Figures:
    began = time.perf_counter()
    seconds, errors = await play_in_a_crowd(server, CROWD_MOVES)
    return {
        "crowd_errors": errors,
        "crowd_p99_over_median": quantiles(seconds, n=100)[-1] / median(seconds),
        "crowd_median_ms": median(seconds) * 1000,
        "crowd_moves_a_second": len(seconds) / (time.perf_counter() - began),
    }


async def after_a_long_run(server: Server) -> Figures:
    megabytes = []
    for _ in range(5):
        await play_in_a_crowd(server, LONG_RUN_MOVES // 5)
        megabytes.append(server.worker_megabytes())
    return {"memory_mb": megabytes[-1], "memory_mb_by_fifth": [round(mb, 1) for mb in megabytes]}


async def on_a_big_site(small: Server, big: Server) -> Figures:
    sites = {}
    for server, size in ((small, "entries=1000, games=20, puzzles=400"), (big, "")):
        sites[server] = json.loads(server.wof("shell", "-v0", "-c", FILL.format(size=size)).stdout)
    lines = {server: Line(server.port) for server in sites}
    seconds: dict[str, dict[Server, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(40):
        seed = next(seeds)
        for server, site in sites.items():
            line = lines[server]
            table = await Table.start(line, seed, bank=site["bank"])
            seconds["new_game"][server].append(table.started.seconds)
            seconds["move"][server] += [(await table.move(line)).seconds for _ in range(10)]
            for name, address in site["pages"].items():
                if (reply := await line.send(address)).status != 200:
                    raise RuntimeError(f"{address} was answered {reply.status}.")
                seconds[f"leaderboard_{name}"][server].append(reply.seconds)
    ratios = {name: median(by[big]) / median(by[small]) for name, by in seconds.items()}
    return {
        "big_over_small": max(ratios.values()),
        "big_over_small_each": {name: round(ratio, 2) for name, ratio in ratios.items()},
    }


async def measure(options: argparse.Namespace) -> Figures:
    figures: Figures = {}
    with throwaway_server(
        env=ENV, workers=options.workers, database_url=options.database_url
    ) as server:
        for part in (against_the_floor, queries_in_long_games, in_a_crowd):
            figures |= await part(server)
        if options.quick:
            return figures
        figures |= await after_a_long_run(server)
    # On SQLite with one worker, whatever the options: the two sites cannot share a database.
    with throwaway_server(env=ENV) as small, throwaway_server(env=ENV) as big:
        return figures | await on_a_big_site(small, big)


def main() -> None:
    parser = parser_for("moves", __doc__)
    parser.add_argument("--quick", action="store_true", help="leave out the long run and big site")
    add_server_options(parser)
    options = parser.parse_args()
    figures = uvloop.run(measure(options))
    finish(figures, TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
