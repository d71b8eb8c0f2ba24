"""Another table's moves, and the server's memory, while a list takes in 30 large photos."""

import asyncio
import time
from contextlib import suppress
from io import BytesIO
from random import Random
from statistics import median, quantiles

import httpx
import psutil
from PIL import Image

from benchmarks.other_table import OtherTable
from benchmarks.reporting import finish, parser_for
from benchmarks.server import Server, throwaway_server
from benchmarks.tables import CSRF

PHOTOS, SIZE = 30, (4000, 3000)
IDLE_SECONDS = 4
TARGETS = {"median_slowdown": 3, "p95_slowdown": 3, "all_processes_mb": 400}
NAMES = [f"{first}{second}t.jpg" for first in "bchmpr" for second in "aeiou"]


def photo() -> bytes:
    """Blotches with a grain, which makes a file as large as a phone's."""
    luck = Random(1)
    blotches = Image.frombytes("RGB", (80, 60), luck.randbytes(80 * 60 * 3)).resize(SIZE)
    grain = Image.frombytes("RGB", SIZE, luck.randbytes(SIZE[0] * SIZE[1] * 3))
    Image.blend(blotches, grain, 0.12).save(file := BytesIO(), "JPEG", quality=90)
    return file.getvalue()


async def upload(url: str, data: bytes, at_once: int) -> None:
    fields, cookies = {"csrfmiddlewaretoken": CSRF}, {"csrftoken": CSRF}
    async with httpx.AsyncClient(
        base_url=url, cookies=cookies, trust_env=False, timeout=300
    ) as web:
        made = await web.post("/lists/new/", data=fields | {"empty": "1"})
        for first in range(0, PHOTOS, at_once):
            files = [("file", (name, data)) for name in NAMES[first : first + at_once]]
            reply = await web.post(f"{made.headers['Location']}pictures/", data=fields, files=files)
            if reply.status_code != 303:
                raise RuntimeError(f"The photos were answered {reply.status_code}.")


async def watch_memory(server: Server, megabytes: list[float]) -> None:
    while True:
        with suppress(psutil.NoSuchProcess):
            megabytes.append(sum(each.memory_info().rss for each in server.processes) / 1e6)
        await asyncio.sleep(0.05)


async def measure(at_once: int) -> dict[str, float]:
    data, megabytes = photo(), list[float]()
    with throwaway_server(env={"WOF_GAMES_AN_HOUR": "100000"}) as server:
        table = OtherTable(server.port)
        watching = asyncio.create_task(watch_memory(server, megabytes))
        idle = await table.moves_during(asyncio.sleep(IDLE_SECONDS))
        started = time.monotonic()
        busy = await table.moves_during(upload(server.url, data, at_once))
        seconds = time.monotonic() - started
        watching.cancel()
        table.orders.send("")  # No more orders.
    return {
        "photo_mb": len(data) / 1e6,
        "seconds": seconds,
        "moves": len(busy),
        "idle_median_ms": median(idle) * 1000,
        "slowest_ms": max(busy) * 1000,
        "median_slowdown": median(busy) / median(idle),
        "p95_slowdown": quantiles(busy, n=20)[-1] / quantiles(idle, n=20)[-1],
        "all_processes_mb": max(megabytes),
    }


def main() -> None:
    parser = parser_for("pictures", __doc__)
    parser.add_argument("--at-once", type=int, default=1, help="in a request; the editor sends 1")
    options = parser.parse_args()
    finish(asyncio.run(measure(options.at_once)), TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
