"""What a full room costs: arriving, locking in, seeing a move, and getting one's own result.

Costs are in floors, of processor time or of round trips. A floor is a view that updates one row,
measured just before and after each figure.
"""

import asyncio
import resource
import time
from collections.abc import Awaitable
from statistics import fmean, median, quantiles
from typing import NamedTuple

import uvloop

from benchmarks.guests import EveryoneHall, Hall
from benchmarks.other_table import OtherTable
from benchmarks.reporting import add_server_options, finish, parser_for
from benchmarks.server import Server, throwaway_server
from benchmarks.tables import Line

CLASS, HALL, FULL = 30, 500, 2000
CLASSES = 8
GUESTS_A_SECOND = 100
FLOORS = 400
TILES = 5
BUZZES = 5
ENV = {"DJANGO_SETTINGS_MODULE": "benchmarks.floor.settings"}
GAMES = {"quickfire": Hall, "everyone": EveryoneHall}
TARGETS = {
    "arrival_in_a_class": 3.5,
    "arrival": 3.5,
    "lock_in": 1.5,
    "move_delay": 6,
    "tile_bytes": 2059,
    "lock_in_bytes": 9073,
    "result_delay": 60,
    "growth": 4.5,
    "errors": 0,
    "lost_answers": 0,
    "buzz_winners": 1,
    "move_during_rush": 10,
}

Figures = dict[str, float]


class Floor(NamedTuple):
    work: float  # seconds of the server's processor time
    round_trip: float


def percentile(values: list[float], which: int) -> float:
    return quantiles(values, n=100, method="inclusive")[which - 1]


async def work_of(server: Server, happening: Awaitable[object]) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in server.processes)

    before = used()
    await happening
    return used() - before


async def floor_of(server: Server) -> Floor:
    """Its requests come at the guests' rate, as a busy loop would run on warmer caches."""
    line, round_trips = Line(server.port), []

    async def ask() -> None:
        for _ in range(FLOORS):
            reply = await line.send("/floor/", {})
            if reply.status != 200:
                raise RuntimeError("The floor did not answer.")
            round_trips.append(reply.seconds)
            await asyncio.sleep(max(1 / GUESTS_A_SECOND - reply.seconds, 0))

    work = await work_of(server, ask())
    line.close()
    return Floor(work / FLOORS, median(round_trips))


async def play_a_round(server: Server, game: type[Hall], guests: int) -> Figures:
    """In seconds and bytes. Work is the server's processor time for each guest."""
    hall, rush = await game.open(server.port, guests), guests / GUESTS_A_SECOND
    arriving = await work_of(server, hall.join(rush))
    await hall.begin()
    await hall.move(hall.first_move)
    before = hall.bytes_each
    locking_in = await work_of(server, hall.lock_in(rush))
    lock_in_bytes = hall.bytes_each - before
    lost = guests - (await hall.state())["locked_in"]

    before, delays = hall.bytes_each, []
    for _ in range(TILES):
        delays.append(percentile(await hall.move("next"), 95))
        await asyncio.sleep(0.2)
    tile_bytes = (hall.bytes_each - before) / TILES
    await hall.turn_all_tiles_but_one()
    ending = asyncio.ensure_future(hall.end_round())
    judging = await work_of(server, ending)
    hall.close()
    await asyncio.sleep(0.5)
    return {
        "arriving": arriving / guests,
        "locking_in": locking_in / guests,
        "judging": judging / guests,
        "move_delay": median(delays),
        "result_delay": percentile(ending.result(), 95),
        "tile_bytes": tile_bytes,
        "lock_in_bytes": lock_in_bytes,
        "lost_answers": lost,
    }


async def costs(server: Server, game: type[Hall], largest: int) -> Figures:
    await play_a_round(server, game, 10)  # Templates are compiled at their first use.
    floors = [await floor_of(server)]
    in_classes = []
    for _ in range(CLASSES):
        room = await game.open(server.port, CLASS)
        in_classes.append(await work_of(server, room.join(CLASS / GUESTS_A_SECOND)) / CLASS)
        room.close()
    hall = await play_a_round(server, game, HALL)
    floors.append(await floor_of(server))
    full = await play_a_round(server, game, largest)
    work, round_trip = map(fmean, zip(*floors, strict=True))
    parts = ("arriving", "locking_in", "judging")
    each_in_full, each_in_hall = (sum(room[part] for part in parts) for room in (full, hall))
    return {
        "arrival_in_a_class": fmean(in_classes) / work,
        "arrival": hall["arriving"] / work,
        "lock_in": hall["locking_in"] / work,
        "move_delay": hall["move_delay"] / round_trip,
        "tile_bytes": hall["tile_bytes"],
        "lock_in_bytes": hall["lock_in_bytes"],
        "result_delay": hall["result_delay"] / round_trip,
        "growth": each_in_full * largest / (each_in_hall * HALL),
        "lost_answers": hall["lost_answers"] + full["lost_answers"],
        "floor_cpu_ms": work * 1000,
        "floor_ms": round_trip * 1000,
        "arrival_cpu_ms": hall["arriving"] * 1000,
        "lock_in_cpu_ms": hall["locking_in"] * 1000,
        "move_delay_ms": hall["move_delay"] * 1000,
    }


async def stampedes(server: Server) -> Figures:
    """Everyone joins at once, and later buzzes at once. Another table plays through a rush."""
    hall, began = await Hall.open(server.port, HALL), time.monotonic()
    await hall.join(0)
    all_in = max(phone.stream.opened_at for phone in hall.phones) - began
    await hall.begin()
    await hall.move("next")
    winners, errors = [], 0
    for _ in range(BUZZES):
        statuses = await asyncio.gather(*(phone.buzz(hall.version) for phone in hall.phones))
        winners.append(statuses.count(200))
        errors += sum(status not in (200, 409) for status in statuses)
        await hall.move("undo")

    other, next_hall = OtherTable(server.port), await Hall.open(server.port, HALL)
    quiet = await other.moves_during(asyncio.sleep(3))
    joining = await other.moves_during(next_hall.join(HALL / GUESTS_A_SECOND))
    locking_in = await other.moves_during(hall.lock_in(HALL / GUESTS_A_SECOND))
    other.orders.send(None)
    for each in (hall, next_hall):
        each.close()
    slowest = max(percentile(joining, 99), percentile(locking_in, 99))
    return {
        "errors": errors + winners.count(0),
        "buzz_winners": max(winners),
        "move_during_rush": slowest / median(quiet),
        "all_in_seconds": all_in,
    }


def main() -> None:
    parser = parser_for("hall", __doc__)
    parser.add_argument("--largest", type=int, default=FULL, help="the room that shows the growth")
    parser.add_argument(
        "--rules", choices=GAMES, default="quickfire", help="for all but the buzzing"
    )
    add_server_options(parser)
    options = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]  # Each guest has two connections.
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_240), hard))
    with throwaway_server(
        workers=options.workers, database_url=options.database_url, env=ENV
    ) as server:
        figures = uvloop.run(costs(server, GAMES[options.rules], options.largest))
        figures |= uvloop.run(stampedes(server))
    finish(figures, TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
