"""With WOF_SITE_PASSWORD set, a browser gives it once before it starts games or makes lists.

The code that makes one calls `require`. The middleware shows the form, and checks what is typed.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from games.visitors import browsers, throttle

COOKIE = "wof_password"
FIELD = "site_password"
TRIES = throttle.Limit("site password", 20, timedelta(minutes=5))


class PasswordNeeded(Exception):
    """The request is sent again, as it was, with the password."""


def require(request: HttpRequest) -> None:
    if settings.WOF_SITE_PASSWORD and not _has_given_it(request):
        raise PasswordNeeded


class SitePasswordMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        before = request.COOKIES.get(COOKIE)
        response = self.get_response(request)
        if request.COOKIES.get(COOKIE) != before:
            response.set_cookie(
                COOKIE,
                request.COOKIES[COOKIE],
                max_age=browsers.KEPT_FOR,
                secure=request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if not settings.WOF_SITE_PASSWORD or FIELD not in request.POST:
            return None
        form: Any = request.POST.copy()
        typed = form.pop(FIELD)[-1].strip()  # A game keeps the form that started it.
        request.POST = form
        if not _has_given_it(request):
            address = throttle.address_of(request)
            if TRIES.is_spent(address):
                return _ask(request, _("Too many wrong passwords. Try again in five minutes."), 429)
            if not constant_time_compare(typed, settings.WOF_SITE_PASSWORD):
                TRIES.take(address)
                return _ask(request, _("That is not the password."))
            request.COOKIES[COOKIE] = _proof()
        if "reopen" in form:
            return HttpResponseRedirect(request.get_full_path(), status=303)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _ask(request) if isinstance(error, PasswordNeeded) else None


def _proof() -> str:
    """It changes with the password, so a new password is asked of everyone."""
    return salted_hmac(COOKIE, settings.WOF_SITE_PASSWORD, algorithm="sha256").hexdigest()


def _has_given_it(request: HttpRequest) -> bool:
    return constant_time_compare(request.COOKIES.get(COOKIE, ""), _proof())


def _ask(request: HttpRequest, problem: str = "", status: int = 403) -> HttpResponse:
    if request.headers.get("HX-Request"):
        message = problem or _("This site needs its password first. Reload the page.")
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    sent = dict(request.POST.lists()) if request.method == "POST" else {"reopen": ["1"]}
    context = {
        # The form goes on as it was sent, so that nothing has to be typed again.
        "sent": [
            (name, value)
            for name, values in sent.items()
            for value in values
            if name != "csrfmiddlewaretoken"
        ],
        "files": list(request.FILES),
        "problem": problem,
    }
    response = render(request, "site/password.html", context, status=status)
    response["Cache-Control"] = "no-store"
    return response
