"""Tell browsers apart without accounts: each keeps a random token, and we keep its hash."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.http import HttpRequest, HttpResponse

from games.visitors import owners

COOKIE = "wof_browser"
KEPT_FOR = timedelta(days=400)  # the longest that browsers allow
# Ends the cookie of a browser that may be linked to others, so that the rest need no query.
LINKED = "~linked"


@dataclass(frozen=True)
class Visitor:
    """The request's cookie and keys."""

    browser: str = ""
    desk_key: str = ""
    may_be_linked: bool = False

    def owns(self, owner: str) -> bool:
        """Whether a row with this `owner` is theirs: made in this browser, or in a linked one."""
        return owner == self.browser or (self.may_be_linked and owner in self._linked)

    @cached_property
    def _linked(self) -> set[str]:
        return set(owners.linked_to(self.browser).values_list("pk", flat=True))


def visitor_of(request: HttpRequest, desk_key: str = "") -> Visitor:
    token = request.COOKIES.get(COOKIE, "")
    desk_key = desk_key or request.POST.get("desk", "")
    return Visitor(hashed(token) if token else "", desk_key, token.endswith(LINKED))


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


def remember_as_linked(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    request.COOKIES[COOKIE] = request.COOKIES[COOKIE].removesuffix(LINKED) + LINKED
    return remember(request, response)


def hashed(token: str) -> str:
    return hashlib.sha256(token.removesuffix(LINKED).encode()).hexdigest()[:32]
