"""Tell browsers apart without accounts: each keeps a random token, and we keep its hash."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest, HttpResponse

COOKIE = "wof_browser"
KEPT_FOR = timedelta(days=400)  # the longest that browsers allow


@dataclass(frozen=True, slots=True)
class Visitor:
    """The request's cookie and keys."""

    browser: str = ""
    desk_key: str = ""


def visitor_of(request: HttpRequest, desk_key: str = "") -> Visitor:
    token = request.COOKIES.get(COOKIE)
    return Visitor(hashed(token) if token else "", desk_key or request.POST.get("desk", ""))


def identify(request: HttpRequest) -> str:
    """This browser's hash, made now if it has none. The reply must go through `remember`."""
    request.COOKIES[COOKIE] = request.COOKIES.get(COOKIE) or secrets.token_urlsafe(24)
    return hashed(request.COOKIES[COOKIE])


def remember(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    response.set_cookie(
        COOKIE,
        request.COOKIES[COOKIE],
        max_age=KEPT_FOR,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]
