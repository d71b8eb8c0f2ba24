"""Spaces out the polls of screens that this process has no stream for."""

import time
from math import ceil

from django.conf import settings

from games.live.hub import hub

POLLS_A_SECOND = 30
LONGEST_WAIT_SECONDS = 120

_booked_until = 0.0


def is_full() -> bool:
    return hub.screens >= settings.WOF_MOST_SCREENS


def poll_headers() -> dict[str, str]:
    """Each poll books the next free moment, so a few screens wait little and many wait long."""
    global _booked_until
    if not is_full():
        return {}
    now = time.monotonic()
    wait = min(max(_booked_until - now, 0) + 1 / POLLS_A_SECOND, LONGEST_WAIT_SECONDS)
    _booked_until = now + wait
    return {"Retry-After": str(ceil(wait))}
