"""The keys and the cookie of the lists that are stored by release 1.0.0's form."""

import hashlib
from contextlib import suppress

from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from games.visitors.browsers import KEPT_FOR
from puzzles.importing import Reading
from puzzles.models import Bank
from puzzles.services import store_pasted_list

COOKIE = "wof_lists"
LISTS_REMEMBERED = 40
KEY_LENGTH = 24


def fingerprint(reading: Reading) -> str:
    puzzles = [(puzzle.answer, puzzle.category, puzzle.hint) for puzzle in reading.puzzles]
    return hashlib.sha256(repr((reading.language.code, puzzles)).encode()).hexdigest()


def link_key_for(reading: Reading, name: str, browser: str) -> str:
    """The same list from the same browser gets the same link, so a double click makes one."""
    request = repr((browser, name, fingerprint(reading)))
    return salted_hmac("list link", request, algorithm="sha256").hexdigest()[:KEY_LENGTH]


def keep(reading: Reading, name: str, link_key: str) -> None:
    with suppress(IntegrityError):  # The other click got there first.
        store_pasted_list(reading, name, link_key)


def own_keys(request: HttpRequest) -> list[str]:
    return (request.get_signed_cookie(COOKIE, default="") or "").split(".")


def own_lists(request: HttpRequest) -> list[Bank]:
    return list(Bank.objects.published().filter(link_key__in=own_keys(request)).order_by("-pk"))


def remember(request: HttpRequest, response: HttpResponse, link_key: str) -> HttpResponse:
    keys = list(dict.fromkeys([link_key, *filter(None, own_keys(request))]))
    response.set_signed_cookie(
        COOKIE,
        ".".join(keys[:LISTS_REMEMBERED]),
        max_age=KEPT_FOR,
        path="/lists/",
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response
