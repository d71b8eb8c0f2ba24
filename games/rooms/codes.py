"""Room codes: short enough to read from the back of a room, and good while it plays."""

import re
import unicodedata
from contextlib import suppress
from datetime import timedelta
from random import Random

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Room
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


def code_for(game_id: str) -> str:
    """The room's code, to be shown now. It keeps the one that it had, unless another took it."""
    room = Room.objects.filter(pk=room_of(game_id).pk)
    room.update(code_shown_at=timezone.now())
    while not (code := room.values_list("code", flat=True).get()):
        fresh = new_code(chance.rng)
        Room.objects.filter(_expired(), code=fresh).update(code=None)
        with suppress(IntegrityError), transaction.atomic():
            room.filter(code=None).update(code=fresh)
    return code


def new_code(rng: Random) -> str:
    while RUDE.search(code := "".join(rng.sample(LETTERS, LENGTH))):
        pass
    return code


def read_code(typed: str) -> str:
    """The code in what was typed, in any case and spacing, or "" if it cannot be one."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))
    return code if len(code) == LENGTH and set(code) <= set(LETTERS) else ""


def room_with(code: str) -> Room | None:
    return Room.objects.filter(code=code).exclude(_expired()).first()


def _expired() -> Q:
    long_ago = timezone.now() - IDLE
    return Q(game=None) | Q(game__moved_at__lt=long_ago, code_shown_at__lt=long_ago)
