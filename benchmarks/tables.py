"""Tables that play whole games over HTTP, reading each reply as a page's script would.

The client is a bare one, since whatever time it took would count as the server's.
"""

import asyncio
import gzip
import html
import json
import re
import time
from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple, Self
from urllib.parse import urlencode

from benchmarks.server import CHECKOUT

CSRF = "benchmark" + "0" * 23
BY_FREQUENCY = "ETAOINRSHLDCMUPGFYWBKVJXZQ"
SOLVES_AT_SHARE_HIDDEN = 0.25


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes  # as sent, so compressed
    seconds: float

    @property
    def text(self) -> str:
        zipped = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if zipped else self.body).decode()


class Line:
    """One kept-alive connection."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        if self.streams is None or self.streams[0].at_eof():
            self.close()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        return self.streams

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None

    async def send(
        self, path: str, form: dict[str, str] | None = None, browser: str = "", page: bool = False
    ) -> Reply:
        """As a page's script asks, unless a whole `page` is wanted."""
        reader, writer = await self.connect()
        body = "" if form is None else urlencode(form | {"csrfmiddlewaretoken": CSRF})
        request = (
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Accept-Encoding: gzip\r\nHX-Request: {str(not page).lower()}\r\n"
            f"Content-Length: {len(body)}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Cookie: csrftoken={CSRF}; wof_browser={browser}\r\n\r\n{body}"
        ).encode()
        began = time.perf_counter()
        writer.write(request)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        content = await reader.readexactly(int(headers.get("content-length", 0)))
        return Reply(int(first.split()[1]), headers, content, time.perf_counter() - began)


class Table:
    def __init__(self, game: str, frame: str, browser: str, luck: Random, started: Reply) -> None:
        self.game, self.frame, self.browser, self.luck = game, frame, browser, luck
        self.started = started

    @classmethod
    async def start(cls, line: Line, seed: int, **setup: str) -> Self:
        """Classic and Show by turns."""
        browser = f"table-{seed}"
        started = await line.send("/", {"rules": ("classic", "show")[seed % 2], **setup}, browser)
        game = started.headers["location"]
        return cls(game, (await line.send(game)).text, browser, Random(seed), started)

    def cue(self, name: str) -> str:
        return self.frame.split(f' data-{name}="', 1)[1].split('"', 1)[0]

    @property
    def over(self) -> bool:
        return self.cue("phase") == "won"

    async def move(self, line: Line, prefix: str = "") -> Reply:
        form = {"version": self.cue("version"), **self._choose()}
        reply = await line.send(f"{prefix}{self.game}moves/", form, self.browser)
        if reply.status != 200:
            raise RuntimeError(f"{form} was answered {reply.status}.")
        self.frame = reply.text
        return reply

    def _choose(self) -> dict[str, str]:
        can, phase = self.cue("can").split(), self.cue("phase")
        if "solve" in can and (answer := self._answer(anyway=phase == "bonus_solve")):
            return {"action": "solve", "answer": answer}
        if "pick" in can:
            keys = self._open_keys("pick")
            consonants = [key for key in keys if key not in "AEIOU"][:3]
            vowel = next(key for key in keys if key in "AEIOU")
            return {"action": "pick", "letters": "".join([*consonants, vowel])}
        for action in ("call", "buy"):
            if action in can and (
                action == "call" or "spin" not in can or self.luck.random() < 0.4
            ):
                return {"action": action, "letter": self._open_keys(action)[0]}
        return {"action": next(a for a in ("spin", "flip", "ride", "next", "pass") if a in can)}

    def _open_keys(self, form: str) -> list[str]:
        keys = re.findall(rf'form="{form}" name="letters?" value="(.)"', self.frame)
        return sorted(keys, key=BY_FREQUENCY.index)

    def _answer(self, anyway: bool) -> str:
        """The built-in banks are public, so a board that is nearly whole can be looked up."""
        tiles = [html.unescape(t) for t in re.findall(r'class="tile \w+">([^<>]*)<', self.frame)]
        if not anyway and tiles.count("") > len(tiles) * SOLVES_AT_SHARE_HIDDEN:
            return ""
        shown = [(index, tile) for index, tile in enumerate(tiles) if tile]
        fitting = [a for a in _answers()[len(tiles)] if all(a[i] == tile for i, tile in shown)]
        return self.luck.choice(fitting) if fitting else ""


@cache
def _answers() -> dict[int, list[str]]:
    by_length = defaultdict(list)
    bank = json.loads((CHECKOUT / "puzzles/builtin/general.json").read_text(encoding="utf-8"))
    for puzzle in bank["puzzles"]:
        answer = puzzle["answer"].replace(" ", "")
        by_length[len(answer)].append(answer)
    return by_length
