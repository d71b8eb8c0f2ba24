"""How soon phones see a tile through a tunnel that holds replies back, in its round trips."""

import asyncio
import re
import time
from functools import partial
from statistics import median

import uvloop

from benchmarks.guests import Hall, Phone
from benchmarks.hall import percentile
from benchmarks.reporting import finish, parser_for
from benchmarks.server import throwaway_server

PHONES = 150
ONE_WAY_SECONDS = 0.025
TILES = 9
SECONDS_BETWEEN_TILES = 0.5
TARGETS = {"tile_delay": 1}


async def pass_on(port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    """One request, and its reply once all of that has come."""
    request = await reader.readuntil(b"\r\n\r\n")
    await asyncio.sleep(ONE_WAY_SECONDS)
    from_site, to_site = await asyncio.open_connection("127.0.0.1", port)
    to_site.write(request)
    reply = await from_site.read()
    await asyncio.sleep(ONE_WAY_SECONDS)
    writer.write(reply)
    for each in (writer, to_site):
        each.close()


async def get(port: int, path: str, browser: str = "") -> bytes:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    headers = f"Host: localhost\r\nConnection: close\r\nCookie: wof_browser={browser}"
    writer.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    reply = await reader.read()
    writer.close()
    return reply


async def measure(port: int) -> dict[str, float]:
    tunnel = await asyncio.start_server(partial(pass_on, port), "127.0.0.1", backlog=PHONES)
    through = partial(get, tunnel.sockets[0].getsockname()[1])
    round_trips = []
    for _ in range(TILES):
        began = time.monotonic()
        await through("/healthz")
        round_trips.append(time.monotonic() - began)

    hall = await Hall.open(port, PHONES)
    await hall.join(1)
    await hall.begin()
    for phone in hall.phones:
        phone.stream.transport.close()
    last = (await hall.state())["version"] + TILES
    seen_at: dict[int, list[float]] = {}

    async def follow(phone: Phone) -> None:
        mark, version = "", 0
        while version < last:
            reply = await through(f"{hall.game}news?seen={mark}&wait=20", phone.browser)
            mark = re.findall(rb"(?i)\nmark: (\S+)", reply)[0].decode()
            version = int(mark.partition(".")[0])
            seen_at.setdefault(version, []).append(time.monotonic())

    following = asyncio.gather(*map(follow, hall.phones))
    moved_at = {}
    for version in range(last - TILES, last):
        await asyncio.sleep(SECONDS_BETWEEN_TILES)
        moved_at[version + 1] = time.monotonic()
        await hall.table.ask(f"{hall.game}moves/", {"action": "next", "version": str(version)})
    await following
    hall.close()
    delay = median(percentile(seen_at[version], 95) - at for version, at in moved_at.items())
    return {
        "tile_delay": delay / median(round_trips),
        "tile_delay_ms": delay * 1000,
        "round_trip_ms": median(round_trips) * 1000,
    }


def main() -> None:
    options = parser_for("tunnel", __doc__).parse_args()
    with throwaway_server() as server:
        finish(uvloop.run(measure(server.port)), TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
