"""What a channel holds at one moment, and what of it a screen lacks."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

ANYONE = ""  # in `Snapshot.own`, each browser that is not named


class Cursor(NamedTuple):
    """A position in a channel's changes."""

    version: int = 0  # counts the changes that are sent at once
    changes: int = 0  # counts those that are sent in batches
    ticks: int = 0  # counts those that time alone has made, within the version

    @classmethod
    def read(cls, text: str) -> Self:
        """Text that is no cursor counts as nothing seen."""
        counts = re.fullmatch(r"([0-9]{1,10})\.([0-9]{1,10})(?:\.([0-9]{1,4}))?", text)
        return cls(*map(int, counts.groups("0"))) if counts else cls()

    def __str__(self) -> str:
        return f"{self.version}.{self.changes}" + (f".{self.ticks}" if self.ticks else "")

    def covers(self, other: "Cursor") -> bool:
        is_as_far = (self.version, self.ticks) >= (other.version, other.ticks)
        return is_as_far and self.changes >= other.changes


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Each part is an HTML element with an id."""

    cursor: Cursor
    # For every screen, by name. The first is also sent when none differs, so no event is empty.
    shared: Mapping[str, str]
    # For a large shared part: a text that stands for its shape, then the elements within it that
    # can change while the shape stays.
    pieces: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Parts for one browser each: by a key that changes when they do, then by browser.
    own: Mapping[Hashable, Mapping[str, str]] = field(default_factory=dict)
    due_at: float | None = None  # when to read the channel again, in seconds since the epoch
    last: bool = False  # whether nothing can change any more
    # By an older cursor: the shared parts that differ, and whether any own parts may.
    _changes: dict[Cursor | None, tuple[bytes, bool]] = field(default_factory=dict, init=False)

    def since(self, old: "Snapshot | None", browser: str, all_own: bool) -> bytes:
        """The parts that a screen with `old` lacks. With none, it is every part."""
        key = old.cursor if old else None
        if key not in self._changes:
            html = "".join(self._differences(old) if old else self.shared.values())
            shared = _one_line(html or next(iter(self.shared.values())))
            self._changes[key] = shared, not old or old.own.keys() != self.own.keys()
        shared, own_may_differ = self._changes[key]
        if not (own_may_differ or all_own):
            return shared
        had = old._own_of(browser) if old and not all_own else []
        return shared + _one_line("".join(p for p in self._own_of(browser) if p not in had))

    def _own_of(self, browser: str) -> list[str]:
        return [part.get(browser) or part.get(ANYONE, "") for part in self.own.values()]

    def _differences(self, old: "Snapshot") -> Iterator[str]:
        for name, html in self.shared.items():
            was, now = old.pieces.get(name), self.pieces.get(name)
            if was and now and was[0] == now[0]:
                yield from (piece for piece, had in zip(now, was, strict=True) if piece != had)
            elif html != old.shared.get(name):
                yield html


class Source(NamedTuple):
    """What the channels are. Its functions run on threads, and may use the database."""

    # Matches a request's path. Its groups are a channel's name, and "events" or "news".
    path: re.Pattern[str]
    # Given the channel's last snapshot, if it has one. None says that there is no such channel.
    read: Callable[[str, Snapshot | None], Snapshot | None]
    # Of those channels that exist, without their ticks.
    saved_cursors: Callable[[Sequence[str]], dict[str, Cursor]]


def _one_line(html: str) -> bytes:
    """A line break would end an event."""
    return html.replace("\r", " ").replace("\n", " ").encode()
