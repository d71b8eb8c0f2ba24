"""Django's admin under our name, refusing parameters that no page of its own would send."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from wof_site.views import error_response

LONGEST_SEARCH = 200
# Longer than any id, and than a database's integers.
HUGE_NUMBER = re.compile(r"\d{19}")
# All that the filters beside a list send. Django takes any lookup, and some fail on odd values.
LOOKUPS = {"exact", "gte", "lt", "isnull", "in"}
# Django passes these on to the database unchecked.
ID_PATTERNS = {"_selected_action": re.compile(r"[0-9]{1,18}"), "_to_field": re.compile("id")}


class AdminSite(admin.AdminSite):
    site_header = "Wheel of !Fortune"
    site_title = gettext_lazy("Wheel of !Fortune admin")
    index_title = gettext_lazy("Backstage")
    login_template = "site/login.html"

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        from wof_site import first_admin  # Needs the apps loaded.

        context = {"first_admin_wanted": first_admin.is_needed(), **(extra_context or {})}
        return _checked(super().login)(request, context)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return super().admin_view(_checked(view), cacheable)


def _checked(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def checked_view(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if message := _invalid_parameter(request):
            return error_response(request, _("That cannot be done"), message, status=400)
        return view(request, *args, **kwargs)

    return checked_view


def _invalid_parameter(request: HttpRequest) -> str | None:
    fields = [*request.GET.lists(), *request.POST.lists()]
    if "\0" in request.path or any("\0" in "".join([name, *values]) for name, values in fields):
        return _("The request holds a NUL character, which cannot be stored or searched for.")
    for name, values in fields:
        if (pattern := ID_PATTERNS.get(name)) and not all(map(pattern.fullmatch, values)):
            return _("That is not the id of anything here.")
    for name, values in request.GET.lists():
        if name in ("q", "term"):
            if any(len(value) > LONGEST_SEARCH for value in values):
                return ngettext(
                    "A search can be at most %(count)d character long.",
                    "A search can be at most %(count)d characters long.",
                    LONGEST_SEARCH,
                ) % {"count": LONGEST_SEARCH}
        elif "__" in name and name.rpartition("__")[2] not in LOOKUPS:
            return _("Lists cannot be filtered in that way.")
        elif any(HUGE_NUMBER.search(value) for value in values):
            return _("A number in the address is too large.")
    return None
