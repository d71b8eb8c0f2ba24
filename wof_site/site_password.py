"""With WOF_SITE_PASSWORD set, a browser gives it once before it starts games or makes lists."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from games.stage.responses import from_htmx, redirect_303, text_response
from games.visitors import browsers, throttle

COOKIE = "wof_password"
FIELD = "site_password"
TRIES = throttle.Limit("site password", 20, timedelta(minutes=5))

# By the name of the route. These ask when they are opened, as their posts carry a file or a move.
ASKED_AT_ONCE = {"new-list", "paste", "spinner", "spinner-players"}
ASKED_ON_POST = ASKED_AT_ONCE | {
    *("start", "again", "play-list", "list-start", "list-copy", "copy-list"),
    *("spinner-first-move", "spinner-reset"),
}


class SitePasswordMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponse], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        if not settings.WOF_SITE_PASSWORD or not _needs_it(request) or _has_given_it(request):
            return None
        if FIELD not in request.POST:
            return _ask(request)
        address = throttle.address_of(request)
        if TRIES.is_spent(address):
            return _ask(request, _("Too many wrong passwords. Try again in five minutes."), 429)
        if not constant_time_compare(request.POST[FIELD].strip(), settings.WOF_SITE_PASSWORD):
            TRIES.take(address)
            return _ask(request, _("That is not the password."))
        if "reopen" in request.POST:
            response = redirect_303(request.get_full_path())
        else:
            form: Any = request.POST.copy()
            del form[FIELD]  # A game keeps the form that started it.
            request.POST = form
            response = view(request, *args, **kwargs)
        response.set_cookie(
            COOKIE,
            _proof(),
            max_age=browsers.KEPT_FOR,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
        return response


def _needs_it(request: HttpRequest) -> bool:
    route = request.resolver_match and request.resolver_match.url_name
    if route == "list-game":  # This form is also sent to save it.
        return "start" in request.POST
    return route in (ASKED_ON_POST if request.method == "POST" else ASKED_AT_ONCE)


def _proof() -> str:
    """It changes with the password, so a new password is asked of everyone."""
    return salted_hmac(COOKIE, settings.WOF_SITE_PASSWORD, algorithm="sha256").hexdigest()


def _has_given_it(request: HttpRequest) -> bool:
    return constant_time_compare(request.COOKIES.get(COOKIE, ""), _proof())


def _ask(request: HttpRequest, problem: str = "", status: int = 403) -> HttpResponse:
    if from_htmx(request):
        return text_response(_("This site needs its password first. Reload the page."), status)
    sent = dict(request.POST.lists()) if request.method == "POST" else {"reopen": ["1"]}
    context = {
        # The form goes on as it was sent, so that nothing has to be typed again.
        "sent": [
            (name, value)
            for name, values in sent.items()
            for value in values
            if name not in (FIELD, "csrfmiddlewaretoken")
        ],
        "files": list(request.FILES),
        "problem": problem,
    }
    response = render(request, "site/password.html", context, status=status)
    response["Cache-Control"] = "no-store"
    return response
