"""A screen without a browser: it opens a game's stream and reads its events."""

import time
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
from bs4 import BeautifulSoup

PATIENCE_SECONDS = 30


@dataclass
class Event:
    mark: str
    html: str

    @property
    def page(self):
        return BeautifulSoup(self.html, "html.parser")

    @property
    def parts(self):
        return {part["id"] for part in self.page.find_all(recursive=False)}

    def is_part_of(self, frame):
        """Whether it has that frame's cue and status, and nothing shared that the frame lacks."""
        whole = BeautifulSoup(frame, "html.parser")
        shared = self.parts - {"standing", "new-result"}
        same = all(self.page.find(id=name) == whole.find(id=name) for name in shared)
        return same and {"cue", "status"} <= shared

    def own(self, name):
        return self.page.select_one("#standing").get(f"data-{name}")

    def cue(self, name):
        return self.page.select_one("#cue")[f"data-{name}"]


class Screen:
    def __init__(self, reply):
        self.reply = reply
        self.events = self._events()

    def _events(self):
        fields = {}
        for line in self.reply.iter_lines():
            if line:
                name, _, value = line.partition(":")
                assert name in {"id", "data"} - set(fields), f"A stray line: {line}"
                fields[name] = value.strip()
            else:
                yield Event(fields.get("id", ""), fields["data"])
                fields = {}

    def next_frame(self):
        deadline = time.monotonic() + PATIENCE_SECONDS
        for event in self.events:
            if event.html:
                return event
            assert time.monotonic() < deadline, "No frame came."
        raise AssertionError("The stream ended.")

    def frames_to_the_end(self):
        deadline = time.monotonic() + PATIENCE_SECONDS
        frames = []
        for event in self.events:
            frames += [event] if event.html else []
            assert time.monotonic() < deadline, "The stream did not end."
        return frames


def address(server, game_id, route="events"):
    return f"{server.url}/games/{game_id}/{route}"


def ask(server, game_id, route="events", method="GET", **options):
    """For an answer that is no stream."""
    return httpx.request(
        method, address(server, game_id, route), trust_env=False, timeout=30, **options
    )


@contextmanager
def screen(server, game_id, seen="1.0", **options):
    with httpx.stream(
        "GET",
        address(server, game_id),
        params={"seen": seen},
        trust_env=False,
        timeout=PATIENCE_SECONDS,
        **options,
    ) as reply:
        yield Screen(reply.raise_for_status())


def id_of(stage_path):
    return stage_path.split("/")[2]


def eventually(holds):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline, "It never came to hold."
        time.sleep(0.02)
