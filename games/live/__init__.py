"""Sends each change of a game to its open pages: see docs/live.md.

Django Channels would need Redis to join workers, and a site should need only its database.
"""

from games.live.frames import html_after_move
from games.live.publish import publish_move, publish_room_change

__all__ = ["html_after_move", "publish_move", "publish_room_change"]
