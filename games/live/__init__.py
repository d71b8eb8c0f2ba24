"""Sends each change of a named channel to the screens that follow it.

What a channel holds comes from the hub's `Source`. Django Channels would need Redis to join
workers, and a site should need only its database. See docs/developing/streams.md.
"""

from games.live.hub import announce
from games.live.snapshot import ANYONE, Cursor, Snapshot, Source

__all__ = ["ANYONE", "Cursor", "Snapshot", "Source", "announce"]
