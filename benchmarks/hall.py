"""A full room on one worker: how soon it sees a buzz, and what it costs another table.

That table plays in a process of its own. Its moves while the room is connected but quiet are the
ordinary ones that delays are counted in.
"""

import asyncio
import multiprocessing
import resource
import time
from collections.abc import Awaitable
from itertools import count
from multiprocessing.connection import Connection
from statistics import fmean, median, quantiles

import uvloop

from benchmarks.guests import Hall
from benchmarks.reporting import finish, parser_for
from benchmarks.server import Server, throwaway_server
from benchmarks.tables import Line, Table

GUESTS = 500
BUZZES = 20
GUESTS_A_SECOND = 50
RESULT_SECONDS_A_GUEST = 0.006  # as in static/js/lock_ins/lock-in.js
QUIET_SECONDS = 3
PAUSE_SECONDS = 0.02
SMALL_ROOMS = 3
TARGETS = {"buzz_delay": 15, "buzz_winners": 1, "errors": 0, "move_during_rush": 10, "growth": 12}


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


def percentile(values: list[float], which: int) -> float:
    return quantiles(values, n=100, method="inclusive")[which - 1]


async def work_of_joining(server: Server, guests: int) -> float:
    """In seconds of the server's processor time. Guests come at the same rate in any room."""

    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in server.processes)

    hall = await Hall.open(server.port, guests)
    before = used()
    await hall.join(guests / GUESTS_A_SECOND)
    work = used() - before
    hall.close()
    await asyncio.sleep(0.5)
    return work


async def buzz(hall: Hall, version: int, who: slice) -> tuple[list[int], list[float]]:
    """Their statuses, and each screen's delay. The table then takes the buzz back."""
    phones = hall.phones[who]
    for phone in phones:
        phone.line.close()
    await asyncio.gather(*(phone.line.connect() for phone in phones))
    await asyncio.sleep(0.2)
    sent = time.monotonic()
    statuses = await asyncio.gather(*(phone.buzz(version) for phone in phones))
    if 200 not in statuses:
        raise RuntimeError(f"No buzz won: they were answered {sorted(set(statuses))}.")
    return statuses, [at - sent for at in await hall.arrivals_of(version + 1)]


async def measure(server: Server, guests: int, buzzes: int) -> dict[str, float]:
    other = OtherTable(server.port)
    await other.moves_during(asyncio.sleep(1))
    await work_of_joining(server, 10)  # Templates are compiled at their first use.
    small = fmean([await work_of_joining(server, guests // 10) for _ in range(SMALL_ROOMS)])
    large = await work_of_joining(server, guests)

    hall, rush_seconds = await Hall.open(server.port, guests), guests / GUESTS_A_SECOND
    began = time.monotonic()
    joining = await other.moves_during(hall.join(rush_seconds))
    join_seconds = time.monotonic() - began
    version = await hall.move("next")
    quiet = await other.moves_during(asyncio.sleep(QUIET_SECONDS))
    locking_in = await other.moves_during(hall.lock_in(rush_seconds))

    delays, crowded_delays, winners, errors = [], [], [], 0
    for number in range(buzzes):
        _, seen_after = await buzz(hall, version, slice(number % guests, number % guests + 1))
        delays += seen_after
        statuses, seen_after = await buzz(hall, await hall.move("undo"), slice(None))
        crowded_delays += seen_after
        winners.append(statuses.count(200))
        errors += sum(status not in (200, 409) for status in statuses)
        version = await hall.move("undo")
    quiet += await other.moves_during(asyncio.sleep(QUIET_SECONDS))

    while str((await hall.state())["phase"]) != "round_over":
        await hall.move("next")
    reading = await other.moves_during(hall.read_results(guests * RESULT_SECONDS_A_GUEST))
    hall.close()
    other.orders.send(None)

    usual = median(quiet)
    during_joins, during_lock_ins = (percentile(each, 99) / usual for each in (joining, locking_in))
    return {
        "guests": guests,
        "buzz_delay": percentile(delays, 95) / usual,
        "buzz_winners": max(winners),
        "errors": errors,
        "move_during_rush": max(during_joins, during_lock_ins),
        "growth": large / small,
        "buzz_delay_all_at_once": percentile(crowded_delays, 95) / usual,
        "move_during_joins": during_joins,
        "move_during_lock_ins": during_lock_ins,
        "move_during_results": percentile(reading, 99) / usual,
        "move_ms": usual * 1000,
        "join_cpu_ms": large / guests * 1000,
        "join_seconds": join_seconds,
    }


def main() -> None:
    parser = parser_for("hall", __doc__)
    parser.add_argument("--guests", type=int, default=GUESTS, choices=range(50, GUESTS + 1, 50))
    parser.add_argument("--buzzes", type=int, default=BUZZES, choices=range(1, 101), metavar="N")
    parser.add_argument("--database-url", default="", help="of a database that can be thrown away")
    options = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]  # Each guest has two connections.
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_240), hard))
    with throwaway_server(database_url=options.database_url) as server:
        figures = uvloop.run(measure(server, options.guests, options.buzzes))
    finish(figures, TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
