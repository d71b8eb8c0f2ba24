"""Security headers, the page's language, and a 503 for a full disk or a locked or lost database."""

import errno
import logging
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware import security
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _

from games.models import Game, Room
from games.visitors.this_machine import is_own_browser
from wof_site.logs import error_name
from wof_site.views import error_response, sites_that_may_embed

logger = logging.getLogger(__name__)

# Django 5.2 has no setting for either, and two fixed headers are shorter than django-csp's set-up.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors "
)
PERMISSIONS_POLICY = "camera=(), microphone=(), geolocation=()"

FULL = _("The server's disk is full. Your game is safe: try again once there is room.")
BUSY = _("The database is busy. Your game is safe: try again in a moment.")
DOWN = _("The database cannot be used just now. Your game is safe: try again in a moment.")
MESSAGES = {"SQLITE_FULL": FULL, "53100": FULL, "SQLITE_BUSY": BUSY, "55P03": BUSY}

View = Callable[[HttpRequest], HttpResponse]


class SecurityMiddleware(security.SecurityMiddleware):
    """HTTPS for all but the server's own browser, and who may put the site in a frame."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        redirect = super().process_request(request)
        if not redirect or is_own_browser(request):
            return None
        if request.headers.get("X-Forwarded-Proto") == "https":  # It would come straight back.
            proxy = request.META.get("REMOTE_ADDR")
            logger.warning("If your proxy is at %s, add that to WOF_TRUSTED_PROXIES.", proxy)
            title = _("This site is not set up yet")
            message = _("Whoever runs this site must name its proxy in WOF_TRUSTED_PROXIES.")
            return error_response(request, str(title), str(message), status=400)
        return redirect

    def process_response(  # type: ignore[override]
        self, request: HttpRequest, response: HttpResponse
    ) -> HttpResponseBase:
        embedders = sites_that_may_embed(request)
        if not embedders:
            response["X-Frame-Options"] = "DENY"
        # Django's debug pages are styled inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY + (embedders or "'none'")
            response["Permissions-Policy"] = PERMISSIONS_POLICY
        for cookie in response.cookies.values():
            if not request.is_secure():
                cookie["secure"] = ""  # Safari would drop it, on this machine too.
            elif embedders and cookie.key != settings.SESSION_COOKIE_NAME:
                # Browsers keep no other cookie in a frame. Python 3.11 lacks the last attribute.
                cookie.update({"secure": "True", "samesite": "None; Partitioned"})
        return super().process_response(request, response)


def page_language(get_response: View) -> View:
    """The switch's language, else the browser's. A game's views change it to the game's.

    Django's `LocaleMiddleware` would leave it active in the thread after the request.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        with translation.override(translation.get_language_from_request(request)):
            response = get_response(request)
            response["Content-Language"] = translation.get_language()
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Game.DoesNotExist | Room.DoesNotExist):
            raise Http404 from error  # It was removed while this request was being answered.
        if isinstance(error, OperationalError | InterfaceError):
            cause = error_name(error.__cause__ or error)
            message = next((text for code, text in MESSAGES.items() if code in cause), DOWN)
        elif isinstance(error, OSError) and error.errno == errno.ENOSPC:
            cause, message = error_name(error), FULL
        else:
            return None
        logger.error("A request was put off: %s", cause)
        title = str(_("A short break"))
        return error_response(request, title, str(message), status=503, retry_after=5)
