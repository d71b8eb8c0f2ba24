"""Error responses, and the health check."""

import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, REASON_NO_CSRF_COOKIE
from django.template.loader import render_to_string
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views import csrf, defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.limits import MEGABYTE
from wof_site.logs import ADDRESS_ADVICE

logger = logging.getLogger(__name__)


def error_response(
    request: HttpRequest, title: str, message: str, *, status: int, retry_after: int = 0
) -> HttpResponse:
    if request.headers.get("HX-Request"):
        response = HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    else:
        # Rendered without the request, so that nothing in the page can query the database.
        context = {"title": title, "message": message}
        response = HttpResponse(render_to_string("notice.html", context), status=status)
    response["Cache-Control"] = "no-store"
    if retry_after:
        response["Retry-After"] = retry_after
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _unknown_address(request, status=400)
    if not isinstance(exception, RequestDataTooBig):
        return defaults.bad_request(request, exception)
    # Django holds a form's text in memory, so its limit is lower than a file's.
    size = f"{(settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) / MEGABYTE:g} MB"
    message = _("Pasted text can be at most %(size)s. Save the list as a file, and upload that.")
    title = _("That is too much to paste")
    return error_response(request, title, message % {"size": size}, status=413)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(REASON_BAD_ORIGIN.partition("%")[0]):
        logger.warning("A form came from an address that is not this site's. %s", ADDRESS_ADVICE)
        return _unknown_address(request, status=403)
    in_a_tab = request.headers.get("Sec-Fetch-Dest") == "document"
    if reason == REASON_NO_CSRF_COOKIE and sites_that_may_embed(request) and not in_a_tab:
        return _offer_own_tab(request)
    return csrf.csrf_failure(request, reason)


def sites_that_may_embed(request: HttpRequest) -> str:
    return "" if request.path.startswith("/admin/") else " ".join(settings.WOF_EMBED_SITES)


def _offer_own_tab(request: HttpRequest) -> HttpResponse:
    title = _("The game needs a tab of its own")
    message = _("This browser keeps no cookies inside another site. Open the game in a new tab.")
    if request.headers.get("HX-Request"):
        return error_response(request, title, message, status=403)
    page = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(page, request.get_host())
    context = {"title": title, "message": message, "link": page if is_ours else "/"}
    return HttpResponse(render_to_string("site/own_tab.html", context), status=403)


def _unknown_address(request: HttpRequest, status: int) -> HttpResponse:
    message = _(
        "Nothing was changed. If you run this site, start it with --public-url and the address "
        "in your browser's bar, or set WOF_PUBLIC_URL to that."
    )
    title = _("This site does not know that address")
    return error_response(request, title, message, status=status)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        # A real table: SQLite answers a bare SELECT 1 without reading its file.
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return HttpResponse("ok\n", content_type="text/plain")
