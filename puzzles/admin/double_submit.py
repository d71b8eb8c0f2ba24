"""Carry out a form once, though a double click sends it twice.

The browser shows only the second reply. So the second request waits for the first to end, and
repeats its redirect and its messages.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from time import sleep
from typing import Any

from django.contrib import admin, messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.html import conditional_escape
from django.utils.safestring import mark_safe

from puzzles.models import Submission

REPEAT_WITHIN = timedelta(seconds=10)
# A request that has run for this long is taken to have died with its process.
LONGEST_REQUEST = timedelta(minutes=2)
_POLL_SECONDS = 0.2


class SubmitOnceAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return _once_a_page(request, partial(super().changeform_view, request, *args, **kwargs))

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return _once_a_page(request, partial(super().changelist_view, request, *args, **kwargs))

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return _once_a_page(request, partial(super().delete_view, request, *args, **kwargs))


def _once_a_page(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    # Django masks the token anew for each page, so the same form typed again is no repeat.
    return submit_once(request, view) if "csrfmiddlewaretoken" in request.POST else view()


def submit_once(
    request: HttpRequest, view: Callable[[], HttpResponse], note: str = ""
) -> HttpResponse:
    """Call `view` unless this POST repeats the user's last. `note` follows a repeated message."""
    sent = repr((request.user.pk, request.get_full_path(), sorted(request.POST.lists())))
    digest = salted_hmac("admin form", sent, algorithm="sha256").hexdigest()
    while True:
        _delete_outdated(request, digest)
        first, is_ours = Submission.objects.get_or_create(digest=digest, user_id=request.user.pk)
        if is_ours:
            return _run(request, view, digest)
        if first.outcome:
            return _repeat(request, first.outcome, note)
        sleep(_POLL_SECONDS)


def _delete_outdated(request: HttpRequest, digest: str) -> None:
    now = timezone.now()
    superseded = Q(user_id=request.user.pk) & ~Q(digest=digest)
    ended = Q(outcome__isnull=False) & (superseded | Q(updated_at__lt=now - REPEAT_WITHIN))
    Submission.objects.filter(ended | Q(updated_at__lt=now - LONGEST_REQUEST)).delete()


def _run(request: HttpRequest, view: Callable[[], HttpResponse], digest: str) -> HttpResponse:
    ours = Submission.objects.filter(digest=digest)
    try:
        response = view()
        if isinstance(response, HttpResponseRedirect):
            said = _take_messages(request)
            ours.update(outcome={"url": response.url, "messages": said}, updated_at=timezone.now())
            _add_messages(request, said)
        return response
    finally:
        ours.filter(outcome__isnull=True).delete()  # It changed nothing, so it may run again.


def _repeat(request: HttpRequest, outcome: dict[str, Any], note: str) -> HttpResponse:
    said = outcome["messages"]
    is_still_unread = bool(_take_messages(request))
    if note and said and not is_still_unread:
        said[-1]["html"] += f" {conditional_escape(note)}"
    _add_messages(request, said)
    return HttpResponseRedirect(outcome["url"])


def _take_messages(request: HttpRequest) -> list[dict[str, Any]]:
    unread = messages.get_messages(request)
    return [{"level": each.level, "html": conditional_escape(each.message)} for each in unread]


def _add_messages(request: HttpRequest, said: list[dict[str, Any]]) -> None:
    for each in said:
        messages.add_message(request, each["level"], mark_safe(each["html"]))
