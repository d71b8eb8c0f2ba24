"""A room of guests over HTTP, who ask for what a phone's pages and scripts would."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable
from typing import Self

from benchmarks.tables import Line, Reply

TEAMS = 6
PATIENCE_SECONDS = 60


class Stream(asyncio.Protocol):
    """Notes when the first frame of each version has come in whole."""

    def __init__(self, game: str, seen: str) -> None:
        self.request = f"GET {game}events?seen={seen} HTTP/1.1\r\nHost: localhost\r\n\r\n"
        self.unread = b""
        self.arrivals: dict[int, float] = {}
        self.heard = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = transport
        transport.write(self.request.encode())  # type: ignore[attr-defined]

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        *events, self.unread = (self.unread + data).split(b"\n\n")
        for event in events:
            self.heard.set()
            if mark := re.search(rb"\nid: (\d+)\.", event):
                self.arrivals.setdefault(int(mark[1]), now)

    async def arrival_of(self, version: int) -> float:
        while version not in self.arrivals:
            self.heard.clear()
            await self.heard.wait()
        return self.arrivals[version]


class Phone:
    def __init__(self, port: int, game: str, browser: str) -> None:
        self.line, self.game, self.browser = Line(port), game, browser

    async def ask(self, path: str, form: dict[str, str] | None = None, page: bool = False) -> Reply:
        reply = await self.line.send(path, form, self.browser, page)
        if reply.status not in (200, 303):
            raise RuntimeError(f"{path} was answered {reply.status}.")
        return reply

    async def open_game(self) -> None:
        page = (await self.ask(self.game, page=True)).text
        seen = re.findall(r'data-cursor="([\d.]+)"', page)[0]
        _, self.stream = await asyncio.get_running_loop().create_connection(
            lambda: Stream(self.game, seen), "127.0.0.1", self.line.port
        )
        await self.stream.heard.wait()

    async def buzz(self, version: int) -> int:
        """The status, or 0 if the connection broke."""
        form = {"action": "buzz", "version": str(version)}
        try:
            return (await self.line.send(f"{self.game}moves/", form, self.browser)).status
        except (OSError, asyncio.IncompleteReadError):
            return 0


class Hall:
    """A game of Quickfire with no clock, whose guests are spread over six teams."""

    def __init__(self, table: Phone, code: str, guests: int) -> None:
        self.table, self.code, self.game = table, code, table.game
        self.phones = [Phone(table.line.port, self.game, f"{code}-{n}") for n in range(guests)]

    @classmethod
    async def open(cls, port: int, guests: int) -> Self:
        table = Phone(port, "", f"table-{time.monotonic_ns()}")
        setup = {"rules": "quickfire", "pace": "off", "teams": "on", "players": str(TEAMS)}
        started = await table.ask("/", setup)
        table.game = re.findall(r"/games/\w+/", started.headers["location"])[0]
        code = json.loads((await table.ask(f"{table.game}room.json")).text)["code"]
        await table.open_game()
        return cls(table, code, guests)

    def close(self) -> None:
        for phone in (self.table, *self.phones):
            phone.stream.transport.close()
            phone.line.close()

    async def state(self) -> dict[str, int]:
        state: dict[str, int] = json.loads((await self.table.ask(f"{self.game}state.json")).text)
        return state

    async def move(self, action: str) -> int:
        """The table's. It gives the new version, once every phone shows it."""
        self.table.line.close()
        version = (await self.state())["version"]
        await self.table.ask(f"{self.game}moves/", {"action": action, "version": str(version)})
        await self.arrivals_of(version + 1)
        return version + 1

    async def arrivals_of(self, version: int) -> list[float]:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return [await phone.stream.arrival_of(version) for phone in self.phones]

    async def join(self, seconds: float) -> None:
        """From the typed code to the stream, while the table's lobby follows."""

        async def one(number: int, phone: Phone) -> None:
            await phone.ask(f"/join/?code={self.code}", page=True)
            form = {"code": self.code, "name": f"Guest {number}", "seat": str(number % TEAMS)}
            await phone.ask("/join/", form, page=True)
            await phone.open_game()

        lobby = asyncio.create_task(self._follow_in_the_lobby())
        await self._each_within(seconds, one)
        lobby.cancel()
        self.table.line.close()

    async def lock_in(self, seconds: float) -> None:
        await self._each_within(
            seconds, lambda n, phone: phone.ask(f"{self.game}lock-in/", {"answer": f"guess {n}"})
        )
        if (count := (await self.state())["locked_in"]) != len(self.phones):
            raise RuntimeError(f"{count} of {len(self.phones)} lock-ins were kept.")

    async def read_results(self, seconds: float) -> None:
        await self._each_within(seconds, lambda _, phone: phone.ask(f"{self.game}lock-in/"))

    async def _follow_in_the_lobby(self) -> None:
        while await self.table.stream.heard.wait():
            self.table.stream.heard.clear()
            await self.table.ask(f"{self.game}phones/")

    async def _each_within(
        self, seconds: float, act: Callable[[int, Phone], Awaitable[object]]
    ) -> None:
        """Evenly spaced, and none waits for another's reply."""

        async def in_its_time(number: int, phone: Phone) -> None:
            await asyncio.sleep(seconds * number / len(self.phones))
            await act(number, phone)
            phone.line.close()

        await asyncio.gather(*(in_its_time(*each) for each in enumerate(self.phones)))
