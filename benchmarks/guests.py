"""A room of guests over HTTP, who ask for what a phone's pages and scripts would."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, Self

from benchmarks.tables import Line, Reply

TEAMS = 6
PATIENCE_SECONDS = 60
SETTLE_SECONDS = 1.2  # for the last batch of news to reach the phones
VERSION = re.compile(rb"\nid: (\d+)\.")
RESULT = "Last puzzle:"  # in a phone's own result, for when the next puzzle is up


class Stream(asyncio.Protocol):
    """Counts its bytes, and notes when each version and its own result have come in whole."""

    def __init__(self, path: str, browser: str) -> None:
        self.request = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nCookie: wof_browser={browser}"
        self.unread = b""
        self.bytes, self.opened_at = 0, 0.0
        self.arrivals: dict[int | str, float] = {}
        self.heard = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = transport
        transport.write(f"{self.request}\r\n\r\n".encode())  # type: ignore[attr-defined]

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        self.bytes += len(data)
        *events, self.unread = (self.unread + data).split(b"\n\n")
        for event in events:
            self.opened_at = self.opened_at or now
            self.heard.set()
            if mark := VERSION.search(event):
                self.arrivals.setdefault(int(mark[1]), now)
            if RESULT.encode() in event:
                self.arrivals.setdefault(RESULT, now)

    async def arrival_of(self, news: int | str) -> float:
        while news not in self.arrivals:
            self.heard.clear()
            await self.heard.wait()
        return self.arrivals[news]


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
            lambda: Stream(f"{self.game}events?seen={seen}", self.browser),
            "127.0.0.1",
            self.line.port,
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

    first_move, last_move = "next", "next"

    def __init__(self, table: Phone, code: str, guests: int) -> None:
        self.table, self.code, self.game = table, code, table.game
        self.phones = [Phone(table.line.port, self.game, f"{code}-{n}") for n in range(guests)]

    @classmethod
    async def open(cls, port: int, guests: int) -> Self:
        table = Phone(port, "", f"table-{time.monotonic_ns()}")
        setup = {"pace": "off", "teams": "on", "players": str(TEAMS)}
        started = await table.ask("/", setup | await cls.game_fields(table))
        table.game = re.findall(r"/games/\w+/", started.headers["location"])[0]
        code = json.loads((await table.ask(f"{table.game}room.json")).text)["code"]
        await table.open_game()
        return cls(table, code, guests)

    @staticmethod
    async def game_fields(table: Phone) -> dict[str, str]:
        return {"rules": "quickfire"}

    def answer_of(self, guest: int) -> str:
        return f"guess {guest}"

    def close(self) -> None:
        for phone in (self.table, *self.phones):
            phone.stream.transport.close()
            phone.line.close()

    @property
    def bytes_each(self) -> float:
        return sum(phone.stream.bytes for phone in self.phones) / len(self.phones)

    async def state(self) -> dict[str, Any]:
        state: dict[str, Any] = json.loads((await self.table.ask(f"{self.game}state.json")).text)
        return state

    async def move(self, action: str) -> list[float]:
        """The table's. It gives the seconds until each phone had it."""
        self.table.line.close()
        version = (await self.state())["version"]
        self.moved_at = time.monotonic()
        await self.table.ask(f"{self.game}moves/", {"action": action, "version": str(version)})
        self.version = version + 1
        return [at - self.moved_at for at in await self.arrivals_of(self.version)]

    async def arrivals_of(self, news: int | str) -> list[float]:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return [await phone.stream.arrival_of(news) for phone in self.phones]

    async def join(self, seconds: float) -> None:
        """From the typed code to the stream, while the table's lobby follows."""

        async def one(number: int, phone: Phone) -> None:
            await phone.ask(f"/join/?code={self.code}", page=True)
            form = {"code": self.code, "name": f"Guest {number}", "seat": str(number % TEAMS)}
            await phone.ask("/join/", form, page=True)
            await phone.open_game()

        lobby = asyncio.create_task(self._follow_in_the_lobby())
        await self._each_within(seconds, one)
        await asyncio.sleep(SETTLE_SECONDS)
        lobby.cancel()
        self.table.line.close()

    async def lock_in(self, seconds: float) -> None:
        await self._each_within(
            seconds,
            lambda n, phone: phone.ask(f"{self.game}lock-in/", {"answer": self.answer_of(n)}),
        )
        await asyncio.sleep(SETTLE_SECONDS)

    async def begin(self) -> None:
        """The table leaves the lobby for the stage."""
        await self.table.ask(self.game, page=True)
        await asyncio.sleep(SETTLE_SECONDS)

    async def turn_all_tiles_but_one(self) -> None:
        while (toss_up := (await self.state())["toss_up"])["turned"] < toss_up["tiles"] - 1:
            await self.move("next")

    async def end_round(self) -> list[float]:
        """It gives the seconds until each phone had its own result."""
        while (await self.state())["phase"] != "round_over":
            await self.move(self.last_move)
        return [at - self.moved_at for at in await self.arrivals_of(RESULT)]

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


class EveryoneHall(Hall):
    """Everyone answers, in which two guests of three are right."""

    first_move, last_move = "spin", "reveal"
    ANSWER = "A RAINY AFTERNOON"

    @staticmethod
    async def game_fields(table: Phone) -> dict[str, str]:
        text = f"{EveryoneHall.ANSWER}\nA SUNNY MORNING"
        private = (await table.ask("/lists/new/", {"text": text}, page=True)).headers["location"]
        links = await table.ask(re.findall(r"/lists/edit/\w+/", private)[0] + "links.json")
        key = json.loads(links.text)["copy"].split("/")[2]
        return {"rules": "everyone", "list": key, "order": "listed"}

    def answer_of(self, guest: int) -> str:
        return self.ANSWER if guest % 3 else super().answer_of(guest)
