"""“This computer”: the app's page for the person who opened it, in place of commands.

The app opens their browser at a link whose key is new at each start, and becomes a cookie.
"""

import os
import signal
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.visitors.this_machine import is_own_browser
from wof_site import backups, first_admin, lan, restoring
from wof_site.views import error_response

COOKIE = "wof_app"

View = Callable[[HttpRequest], HttpResponse]

key = ""  # Set by the app. Without it, there is no such page.
wants_restart = False


def first_path() -> str:
    """Where the server opens the browser."""
    return reverse("owner-enter", args=[key]) if key else "/"


def is_key(given: str) -> bool:
    return bool(key) and constant_time_compare(given, key)


def is_owner(request: HttpRequest) -> bool:
    return is_key(request.COOKIES.get(COOKIE, "")) and is_own_browser(request)


def _is_same_user(request: HttpRequest) -> bool:
    """Linux shows a browser's command line, and so the key, to every user of the machine."""
    if sys.platform != "linux":
        return True
    ports = [f"{int(request.META[name]):04X}" for name in ("REMOTE_PORT", "SERVER_PORT")]
    users = {
        int(row[7])
        for table in Path("/proc/net").glob("tcp*")
        for row in map(str.split, table.read_text().splitlines())
        if [row[1][-4:], row[2][-4:], row[3]] == [*ports, "01"]  # 01 is "established".
    }
    return users == {os.getuid()}


def _owner_only(view: View) -> View:
    @wraps(view)
    @never_cache
    def guarded(request: HttpRequest) -> HttpResponse:
        if not key:
            raise Http404
        if is_owner(request) and _is_same_user(request):
            return view(request)
        title = _("This page is for the computer that runs the game")
        message = _("If that is yours, double-click the app again, and use the tab that it opens.")
        return error_response(request, title, message, status=403)

    return guarded


@require_safe
@never_cache
def enter(request: HttpRequest, given: str) -> HttpResponse:
    response = redirect("start")
    if is_key(given) and is_own_browser(request) and _is_same_user(request):
        response.set_cookie(COOKIE, key, httponly=True, samesite="Lax")
    return response


@_owner_only
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return _render_page(request)


@_owner_only
@require_POST
def back_up(request: HttpRequest) -> HttpResponse:
    name = f"wheel-of-not-fortune-{timezone.localtime():%Y-%m-%d-%H%M}.sqlite3"
    with TemporaryDirectory() as folder:
        try:
            backups.back_up(Path(folder, name))
        except CommandError as error:
            return _render_page(request, str(error), status=503)
        content = Path(folder, name).read_bytes()
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type="application/vnd.sqlite3", headers=headers)


@_owner_only
@require_POST
def restore(request: HttpRequest) -> HttpResponse:
    global wants_restart
    if "file" not in request.FILES:
        return _render_page(request, _("Choose a backup to restore."), status=422)
    try:
        before = restoring.restore(request.FILES.getlist("file")[0].chunks())
    except restoring.NotRestored as refusal:
        return _render_page(request, str(refusal), status=422)
    wants_restart = True  # The server's caches and streams still hold the old data.
    return _stop(request, before)


@_owner_only
@require_POST
def quit_app(request: HttpRequest) -> HttpResponse:
    return _stop(request)


def _stop(request: HttpRequest, before_restore: Path | None = None) -> HttpResponse:
    response = render(request, "site/stopped.html", {"before_restore": before_restore})
    signal.raise_signal(signal.SIGINT)  # As Ctrl-C does. The server still sends this reply.
    return response


def _render_page(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {
        "problem": problem,
        "switch": lan.switch,
        "phone_url": settings.WOF_PHONE_URL,
        "first_admin": first_admin.setup_path(),
        "data_dir": settings.WOF_DATA_DIR,
    }
    return render(request, "site/owner.html", context, status=status)
