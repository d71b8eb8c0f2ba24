"""The admin may hide or delete leaderboard entries."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.actions import delete_selected
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.leaderboard import moderation
from games.models import LeaderboardEntry
from puzzles.admin import filters
from puzzles.admin.double_submit import SubmitOnceAdmin
from puzzles.formats import grouped
from puzzles.search import folded

Entries = QuerySet[LeaderboardEntry]

# Django lists each one on the page that asks "Are you sure?", and posts them all back.
MOST_DELETED_AT_ONCE = 500


class BankFilter(filters.BankFilter):
    """Offers the banks there are, where Django's own filter would read every entry for them."""

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        chosen = self.value()
        if chosen is None:
            return queryset
        return queryset.filter(bank_id=int(chosen)) if chosen.isdecimal() else queryset.none()


class LeaderboardEntryAdmin(SubmitOnceAdmin):
    list_display = ("name", "winnings", "board", "bank_name", "day", "listed")
    list_filter = ("hidden", "board", "day", BankFilter, "against_computers")
    search_fields = folded("name")
    search_help_text = gettext_lazy("Search by name.")
    ordering = ("-id",)
    sortable_by = ("name", "winnings")
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    actions = ("hide", "unhide", "delete_selected")
    readonly_fields = (*list_display[:-1], "rule_set", "bonus_won", "against_computers")
    fields = (*readonly_fields, "hidden")

    @admin.display(description=gettext_lazy("score"), ordering="score")
    def winnings(self, entry: LeaderboardEntry) -> str:
        return f"${grouped(entry.score)}"

    @admin.display(description=gettext_lazy("listed"), boolean=True)
    def listed(self, entry: LeaderboardEntry) -> bool:
        return not entry.hidden

    @admin.action(description=gettext_lazy("Hide selected entries"), permissions=["change"])
    def hide(self, request: HttpRequest, entries: Entries) -> None:
        report_hidden(request, moderation.set_hidden(entries, True))

    @admin.action(description=gettext_lazy("Unhide selected entries"), permissions=["change"])
    def unhide(self, request: HttpRequest, entries: Entries) -> None:
        count = moderation.set_hidden(entries, False)
        done = ngettext("Unhid {count} entry.", "Unhid {count} entries.", count)
        messages.success(request, done.format(count=grouped(count)))

    @admin.action(description=gettext_lazy("Delete selected entries"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, entries: Entries) -> HttpResponse | None:
        if entries.count() <= MOST_DELETED_AT_ONCE:
            return delete_selected(self, request, entries)
        message = _("Delete at most {count} entries at a time. Any number can be hidden.")
        messages.error(request, message.format(count=grouped(MOST_DELETED_AT_ONCE)))
        return None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # A game's id is its private link, and filtering on it would spell it out.
        return not lookup.startswith("game") and super().lookup_allowed(lookup, value, request)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        moderation.set_hidden(LeaderboardEntry.objects.filter(pk=obj.pk), obj.hidden)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        moderation.delete(LeaderboardEntry.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: Entries) -> None:
        moderation.delete(queryset)


def report_hidden(request: HttpRequest, count: int) -> None:
    done = ngettext("Hid {count} entry.", "Hid {count} entries.", count)
    messages.success(request, done.format(count=grouped(count)))
