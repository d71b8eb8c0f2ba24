"""Room codes: short enough to read from the back of a room, and good while it plays."""

import re
import unicodedata
from contextlib import suppress
from datetime import timedelta
from random import Random

from django.db import IntegrityError, connection, transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Room, plain_sql
from games.play import notices
from games.rooms.services import room_of
from puzzles import chance

# No vowel, so no word; no digit, so no O for 0 or I for 1.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
LENGTH = 5
# What a class would still read as rude without its vowels.
RUDE = re.compile(
    "F[CGKQ]|[CK].?NT|SHT|NG|[CD]C?K|PRN|S[CK]?X|WTF|STF|BJ|TWT|WNK|SLT|TCH|NZ|PNS|JZ|CLT|VG"
)
IDLE = timedelta(days=1)
SHOWN_LATELY = timedelta(minutes=1)  # So a lobby that follows a rush writes nothing.

_GAME_WITH = """
    SELECT game.id FROM games_room room JOIN games_game game ON game.id = room.game_id
    WHERE room.code = %s AND (game.moved_at >= %s OR room.code_shown_at >= %s)
"""


def room_with_code(game_id: str) -> Room:
    """Its code is to be shown now. It keeps the one that it had, unless another room took it."""
    room = room_of(game_id)
    if room.code and timezone.now() - room.code_shown_at < SHOWN_LATELY:
        return room
    row = Room.objects.filter(pk=room.pk)
    row.update(code_shown_at=timezone.now())
    while not (room := room_of(game_id)).code:
        fresh = new_code(chance.rng)
        Room.objects.filter(_expired(), code=fresh).update(code=None)
        with suppress(IntegrityError), transaction.atomic():
            notices.room_changed(room.game_id or game_id)
            notices.room_changed(game_id)  # The stage shows the code.
            row.filter(code=None).update(code=fresh)
    return room


def new_code(rng: Random) -> str:
    while RUDE.search(code := "".join(rng.sample(LETTERS, LENGTH))):
        pass
    return code


def read_code(typed: str) -> str:
    """The code in what was typed, in any case and spacing, or "" if it cannot be one."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))
    return code if len(code) == LENGTH and set(code) <= set(LETTERS) else ""


def game_with(code: str) -> str | None:
    """The id of the current game of the room that has this code, unless the code has expired."""
    long_ago = connection.ops.adapt_datetimefield_value(timezone.now() - IDLE)
    found = plain_sql.rows(_GAME_WITH, code, long_ago, long_ago)
    return found[0][0] if found else None


def _expired() -> Q:
    long_ago = timezone.now() - IDLE
    return Q(game=None) | Q(game__moved_at__lt=long_ago, code_shown_at__lt=long_ago)
