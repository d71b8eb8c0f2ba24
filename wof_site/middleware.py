"""Security headers, the page's language, and a 503 for a full disk or a locked or lost database."""

import errno
import logging
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _

from games.models import Game, Room
from wof_site.logs import error_name
from wof_site.security import may_be_embedded
from wof_site.views import error_response

logger = logging.getLogger(__name__)

# Django 5.2 has no setting for either, and two fixed headers are shorter than django-csp's set-up.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
PERMISSIONS_POLICY = "camera=(), microphone=(), geolocation=()"

FULL = _("The server's disk is full. Your game is safe: try again once there is room.")
BUSY = _("The database is busy. Your game is safe: try again in a moment.")
DOWN = _("The database cannot be used just now. Your game is safe: try again in a moment.")
MESSAGES = {"SQLITE_FULL": FULL, "53100": FULL, "SQLITE_BUSY": BUSY, "55P03": BUSY}

View = Callable[[HttpRequest], HttpResponse]


def security_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debug pages are styled inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response["Content-Security-Policy"] = _policy_for(request)
            response["Permissions-Policy"] = PERMISSIONS_POLICY
        return response

    return middleware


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


def _policy_for(request: HttpRequest) -> str:
    if not may_be_embedded(request):
        return CONTENT_SECURITY_POLICY
    sites = " ".join(settings.WOF_EMBED_SITES)
    return CONTENT_SECURITY_POLICY.replace("frame-ancestors 'none'", f"frame-ancestors {sites}")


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
