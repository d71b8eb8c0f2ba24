"""What live screens cost, and how soon they see a move.

Games are played one move at a time, in turns with every screen connected and with none, so that
whatever else the machine is doing weighs on both. The screens are in a process of their own.
"""

import asyncio
import multiprocessing
import re
import socket
import time
from dataclasses import dataclass, field
from http.client import HTTPConnection
from multiprocessing.connection import Connection
from statistics import fmean, median, quantiles
from urllib.parse import urlencode

import httpx
import uvloop

from benchmarks import many_screens
from benchmarks.reporting import add_server_options, finish, parser_for
from benchmarks.server import Server, throwaway_server

GAMES = 200
SCREENS_A_GAME = 5
ALTERNATIONS = 6
# Long enough for a move to reach its screens, so that none of its cost falls on the next.
PAUSE_SECONDS = 0.005
TARGETS = {"delay_ratio": 3.0, "round_trip_ratio": 1.25, "cpu_ratio": 1.25, "kb_a_screen": 100.0}

MoveId = tuple[str, int]  # a game, and the version that the move made


class Screen(asyncio.Protocol):
    """Notes when each frame has come in whole."""

    def __init__(self, game: str, version: int, arrivals: list[tuple[MoveId, float]]) -> None:
        self.game, self.version, self.arrivals = game, version, arrivals
        self.unread = b""
        self.greeted = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        request = f"GET {self.game}events?seen={self.version}.0 HTTP/1.1\r\nHost: localhost\r\n\r\n"
        transport.write(request.encode())  # type: ignore[attr-defined]

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        *events, self.unread = (self.unread + data).split(b"\n\n")
        for event in events:
            self.greeted.set()
            if mark := re.search(rb"\nid: (\d+)\.", event):
                self.arrivals.append(((self.game, int(mark[1])), now))


def run_screens(port: int, orders: Connection) -> None:
    async def watch(versions: dict[str, int]) -> None:
        loop = asyncio.get_running_loop()
        arrivals: list[tuple[MoveId, float]] = []
        transports = []
        for game in list(versions) * SCREENS_A_GAME:
            transport, screen = await loop.create_connection(
                lambda game=game: Screen(game, versions[game], arrivals),  # type: ignore[misc]
                "127.0.0.1",
                port,
            )
            transports.append(transport)
            await asyncio.wait_for(screen.greeted.wait(), 30)
        orders.send("connected")
        await asyncio.to_thread(orders.recv)
        for transport in transports:
            transport.close()
        await asyncio.sleep(0.1)
        orders.send(arrivals)

    while versions := orders.recv():
        uvloop.run(watch(versions))


@dataclass
class Turn:
    """One move in every game."""

    sent: dict[MoveId, float] = field(default_factory=dict)
    round_trips: dict[MoveId, float] = field(default_factory=dict)
    cpu: float = 0


class Players:
    def __init__(self, server: Server) -> None:
        self.server = server
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as browser:
            page = browser.get("/").text
            bank = re.findall(r'<option value="(\d+)"', page.partition('name="bank"')[2])[0]
            token = browser.cookies["csrftoken"]
            form = {"csrfmiddlewaretoken": token, "bank": bank, "rules": "classic"}
            games = [browser.post("/", data=form).headers["Location"] for _ in range(GAMES)]
            cookies = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
        self.versions = dict.fromkeys(games, 1)
        self.replies = dict.fromkeys(games, "")
        self.headers = {
            "Accept-Encoding": "identity",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": cookies,
            "HX-Request": "true",
            "X-CSRFToken": token,
        }
        self.line = HTTPConnection("127.0.0.1", server.port)
        self.line.connect()
        self.line.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def play_a_turn(self) -> Turn:
        turn, before = Turn(), self.cpu()
        for game, version in self.versions.items():
            form = urlencode({"version": version, **self.choose(game)}).encode()
            move = game, version + 1
            turn.sent[move] = time.monotonic()
            self.line.request("POST", f"{game}moves/", form, self.headers)
            reply = self.line.getresponse()
            self.replies[game] = reply.read().decode()
            turn.round_trips[move] = time.monotonic() - turn.sent[move]
            if reply.status != 200:
                raise RuntimeError(f"A move was answered {reply.status}.")
            self.versions[game] += 1
            time.sleep(PAUSE_SECONDS)
        turn.cpu = self.cpu() - before
        return turn

    def choose(self, game: str) -> dict[str, str]:
        """Spin, and call the last open letter, which seldom ends a round."""
        frame = self.replies[game]
        if 'data-phase="call"' in frame:
            keys = [key for key in re.findall("<button[^<>]*>", frame) if ' form="call"' in key]
            return {"action": "call", "letter": re.findall(r'value="(.)"', keys[-1])[0]}
        may_spin = not frame or re.search(r'data-can="[^"]*spin', frame)
        return {"action": "spin" if may_spin else "pass"}

    def cpu(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.server.processes)

    def memory(self) -> int:
        return sum(process.memory_info().rss for process in self.server.processes)


def measure(server: Server) -> dict[str, float]:
    players = Players(server)
    orders, their_end = multiprocessing.Pipe()
    screens = multiprocessing.get_context("spawn").Process(
        target=run_screens, args=[server.port, their_end], daemon=True
    )
    screens.start()
    their_end.close()
    for _ in range(4):
        players.play_a_turn()

    alone, watched, arrivals, grown = [], [], [], []
    for _ in range(ALTERNATIONS):
        # Two turns each, as spins and calls alternate and differ in cost.
        alone += [players.play_a_turn(), players.play_a_turn()]
        before = players.memory()
        orders.send(players.versions)
        orders.recv()
        watched += [players.play_a_turn(), players.play_a_turn()]
        grown.append(players.memory() - before)
        time.sleep(0.5)
        orders.send("hang up")
        arrivals += orders.recv()
        time.sleep(0.5)
    orders.send(None)

    sent = {move: at for turn in watched for move, at in turn.sent.items()}
    trips = {move: trip for turn in watched for move, trip in turn.round_trips.items()}
    trips_alone = [trip for turn in alone for trip in turn.round_trips.values()]
    if len(arrivals) != len(sent) * SCREENS_A_GAME:
        raise RuntimeError(f"{len(arrivals)} of {len(sent) * SCREENS_A_GAME} frames arrived.")
    delays = [(at - sent[move], trips[move]) for move, at in arrivals]
    cpu, cpu_alone = (fmean(turn.cpu for turn in turns) / GAMES for turns in (watched, alone))
    return {
        "delay_ratio": quantiles([delay / trip for delay, trip in delays], n=20)[-1],
        "round_trip_ratio": median(trips.values()) / median(trips_alone),
        "cpu_ratio": cpu / cpu_alone,
        # The first time, as later screens reuse the memory that the first gave back.
        "kb_a_screen": grown[0] / 1000 / (GAMES * SCREENS_A_GAME),
        "delay_p95_ms": quantiles([delay for delay, _ in delays], n=20)[-1] * 1000,
        "round_trip_ms": median(trips.values()) * 1000,
        "round_trip_alone_ms": median(trips_alone) * 1000,
        "cpu_ms": cpu * 1000,
        "cpu_alone_ms": cpu_alone * 1000,
    }


def main() -> None:
    parser = parser_for("live", __doc__)
    add_server_options(parser)
    parser.add_argument(
        "--screens", type=int, nargs="?", const=10_000, help="fill one worker; default: 10000"
    )
    options = parser.parse_args()
    if options.screens:
        figures = uvloop.run(many_screens.measure(options.screens))
        finish(figures, many_screens.TARGETS, as_json=options.json)
    with throwaway_server(workers=options.workers, database_url=options.database_url) as server:
        figures = measure(server)
    finish(figures, TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
