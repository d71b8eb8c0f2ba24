"""How many screens a process follows, and how it spaces out the polls of the rest."""

import time
from math import ceil

from django.conf import settings

from games.live.hub import hub

# A Cloudflare quick tunnel refuses more than 200 requests in flight, and moves need some.
MOST_HELD_POLLS = 150
POLLS_A_SECOND = 30
LONGEST_WAIT_SECONDS = 120

_booked_until = 0.0


def is_full() -> bool:
    return hub.screens + hub.polls >= settings.WOF_MOST_SCREENS


def may_hold_a_poll() -> bool:
    return hub.polls < MOST_HELD_POLLS and not is_full()


def poll_headers() -> dict[str, str]:
    """Each poll books the next free moment, so a few screens wait little and many wait long."""
    global _booked_until
    if not is_full():
        return {}
    now = time.monotonic()
    wait = min(max(_booked_until - now, 0) + 1 / POLLS_A_SECOND, LONGEST_WAIT_SECONDS)
    _booked_until = now + wait
    return {"Retry-After": str(ceil(wait))}
