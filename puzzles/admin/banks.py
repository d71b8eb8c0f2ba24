"""Banks in the admin."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from puzzles.admin import actions, views
from puzzles.admin.double_submit import SubmitOnceAdmin
from puzzles.admin.forms import BankForm
from puzzles.export import FORMATS
from puzzles.models import Bank, Puzzle
from puzzles.permissions import TO_IMPORT
from puzzles.reports import in_words
from puzzles.search import folded
from puzzles.services import delete_bank

_PUBLISHED = Q(puzzles__edition__lte=F("edition"))
_SIZE = ngettext_lazy("{count} puzzle", "{count} puzzles")
_SWITCHED_OFF = ngettext_lazy("({count} switched off)", "({count} switched off)")


class BankAdmin(SubmitOnceAdmin):
    """Counts and deletes a bank's puzzles without ever loading them."""

    form = BankForm
    list_display = ("name", "language", "contents", "is_active", "open_to_hosts", "export")
    list_filter = ("is_active", "open_to_hosts", "language")
    ordering = ("position", "name")
    actions = ("switch_on", "switch_off", "open_up", "keep_off_desks", "copy_puzzles")
    search_fields = folded("name")
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[Bank]:
        return Bank.objects.published().annotate(
            size=Count("puzzles", filter=_PUBLISHED),
            switched_off=Count("puzzles", filter=_PUBLISHED & Q(puzzles__is_active=False)),
            pictures=Count("puzzles", filter=_PUBLISHED & Q(puzzles__picture__gt="")),
        )

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        text = ngettext_lazy("{bank}, with {count} puzzle", "{bank}, with {count} puzzles")
        names = [in_words(text, bank.size, bank=bank) for bank in objs]
        counts = {_("banks"): len(names), _("puzzles"): sum(bank.size for bank in objs)}
        return names, counts, set(), []

    def delete_model(self, request: HttpRequest, obj: Bank) -> None:
        # The admin's own transaction would hold SQLite's one lock throughout.
        transaction.on_commit(partial(delete_bank, obj))

    def delete_queryset(self, request: HttpRequest, queryset: Iterable[Bank]) -> None:
        for bank in queryset:
            self.delete_model(request, bank)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"open_to_hosts": False, **super().get_changeform_initial_data(request)}

    def get_readonly_fields(self, request: HttpRequest, obj: Bank | None = None) -> list[str]:
        return ["contents", "export"] if obj else []

    def get_urls(self) -> list[URLPattern]:
        pages = (
            ("import/", views.upload, "import"),
            ("import/<uuid:key>/", views.preview_import, "preview"),
            ("import/progress/", views.progress, "progress"),
            ("<int:pk>/export.<slug:kind>", views.download, "export"),
        )
        ours = [
            path(route, self.admin_site.admin_view(view), name=f"puzzles_bank_{name}")
            for route, view, name in pages
        ]
        return ours + super().get_urls()

    def save_model(self, request: HttpRequest, obj: Bank, form: Any, change: bool) -> None:
        # Not every field: a running import may be changing the bank's edition.
        obj.save(update_fields=form.changed_data if change else None)

    @admin.display(description=gettext_lazy("puzzles"), ordering="size")
    def contents(self, bank: Any) -> str:
        link = format_html(
            '<a href="{}">{}</a>', views.puzzles_url(bank), in_words(_SIZE, bank.size)
        )
        off = in_words(_SWITCHED_OFF, bank.switched_off)
        return format_html("{} {}", link, off) if bank.switched_off else link

    @admin.display(description=gettext_lazy("export"))
    def export(self, bank: Any) -> str:
        links = (
            (reverse("admin:puzzles_bank_export", args=[bank.pk, kind]), kind.upper())
            for kind in FORMATS
            if kind != "zip" or bank.pictures
        )
        return format_html_join(" · ", '<a href="{}" download>{}</a>', links)

    @admin.action(description=gettext_lazy("Switch on"), permissions=["change"])
    def switch_on(self, request: HttpRequest, banks: QuerySet[Bank]) -> None:
        done = ngettext_lazy("Switched on {count} bank.", "Switched on {count} banks.")
        _update(request, banks, done, is_active=True)

    @admin.action(description=gettext_lazy("Switch off"), permissions=["change"])
    def switch_off(self, request: HttpRequest, banks: QuerySet[Bank]) -> None:
        done = ngettext_lazy(
            "Switched off {count} bank. Games that have begun go on.",
            "Switched off {count} banks. Games that have begun go on.",
        )
        _update(request, banks, done, is_active=False)

    @admin.action(description=gettext_lazy("Open to hosts"), permissions=["change"])
    def open_up(self, request: HttpRequest, banks: QuerySet[Bank]) -> None:
        done = ngettext_lazy("Opened {count} bank to hosts.", "Opened {count} banks to hosts.")
        _update(request, banks, done, open_to_hosts=True)

    @admin.action(description=gettext_lazy("Keep off hosts' desks"), permissions=["change"])
    def keep_off_desks(self, request: HttpRequest, banks: QuerySet[Bank]) -> None:
        done = ngettext_lazy("Closed {count} bank to hosts.", "Closed {count} banks to hosts.")
        _update(request, banks, done, open_to_hosts=False)

    @admin.action(
        description=gettext_lazy("Copy their puzzles to another bank"), permissions=["import"]
    )
    def copy_puzzles(self, request: HttpRequest, banks: QuerySet[Bank]) -> HttpResponse | None:
        puzzles = Puzzle.objects.filter(bank__in=[bank.pk for bank in banks])
        return actions.copy_or_move(request, puzzles, move=False)

    def has_import_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(TO_IMPORT)


def _update(request: HttpRequest, banks: QuerySet[Bank], done: Any, **values: bool) -> None:
    chosen = Bank.objects.filter(pk__in=[bank.pk for bank in banks])
    messages.success(request, in_words(done, chosen.exclude(**values).update(**values)))
