"""Finds the game for a typed code, and limits wrong codes.

Only wrong codes count, against the browser and against its address. An address at its limit can
still join a room whose stage is at that address, or that a phone there has joined. So one pupil
cannot lock a class out of its own game.
"""

from datetime import timedelta

from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from games.rooms import codes
from games.visitors.throttle import Limit

BROWSER_LIMIT = Limit("wrong codes from a browser", 10, timedelta(minutes=5))
ADDRESS_LIMIT = Limit("wrong codes from an address", 200, timedelta(hours=1))
# A limit of one, used as a flag that expires.
KNOWN_AT_ADDRESS = Limit("a code is known at an address", 1, codes.IDLE)


class CodeRefused(Exception):
    """Its message is shown to the guest."""

    def __init__(self, reason: str, status: int) -> None:
        super().__init__(reason)
        self.status = status


def find_game(typed: str, browser: str, address: str, signature: str = "") -> str:
    code = codes.read_code(typed)
    if not code:
        raise CodeRefused(_("A room code is 5 letters, with no vowel and no digit."), 422)
    is_scanned = signature and constant_time_compare(signature, signature_of(code))
    is_known = KNOWN_AT_ADDRESS.is_spent(f"{code} {address}")
    if not is_scanned and (
        BROWSER_LIMIT.is_spent(browser) or (not is_known and ADDRESS_LIMIT.is_spent(address))
    ):
        reason = _("Too many wrong codes. Scan the QR code on the stage, or try later.")
        raise CodeRefused(reason, 429)
    game_id = codes.game_with(code)
    if game_id is None:
        BROWSER_LIMIT.take(browser)
        ADDRESS_LIMIT.take(address)
        reason = _("No game is on with the code %(code)s. Check it against the stage.")
        raise CodeRefused(reason % {"code": code}, 404)
    if not is_known:
        remember_address(code, address)
    return game_id


def signature_of(code: str) -> str:
    """A signature that goes in the QR code, to show that this code was scanned and not guessed."""
    return salted_hmac("room code", code, algorithm="sha256").hexdigest()[:10]


def remember_address(code: str, address: str) -> None:
    if not KNOWN_AT_ADDRESS.is_spent(f"{code} {address}"):
        KNOWN_AT_ADDRESS.take(f"{code} {address}")
