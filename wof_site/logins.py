"""Hooks for the admin's login: the CSRF secret, and django-axes' lockout."""

import logging
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, ngettext

from games.visitors import throttle
from wof_site.views import error_response

logger = logging.getLogger(__name__)


def keep_csrf_secret(request: HttpRequest, **_: Any) -> None:
    """Undoes Django's change of secret, which would break the forms of every open game.

    The change guards against a planted cookie. Django's check of the Origin header does too.
    """
    if secret := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        request.META["CSRF_COOKIE"] = secret


def address_of(request: HttpRequest) -> str | None:
    """The address as the rate limits have it, less the prefix length that an IP column lacks.

    The server has already looked behind a trusted proxy, so no header counts here.
    """
    return throttle.address_of(request).partition("/")[0] or None


def locked_out(request: HttpRequest, *_: Any) -> HttpResponse:
    logger.warning("Too many wrong passwords from %s", address_of(request))
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    message = ngettext(
        "That name has had too many wrong passwords. Try again in %(minutes)d minute.",
        "That name has had too many wrong passwords. Try again in %(minutes)d minutes.",
        seconds // 60,
    ) % {"minutes": seconds // 60}
    title = gettext("Too many tries")
    return error_response(request, title, message, status=429, retry_after=seconds)
