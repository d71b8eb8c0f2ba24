"""What the admin may do: hide or delete leaderboard entries, and keep the blocked words."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.actions import delete_selected
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.blocked_words import Blocklist, phrase_of, split_list, words_of
from games.leaderboard import moderation
from games.models import BlockedWord, LeaderboardEntry
from games.rules.money import DOLLARS
from games.stage.wording import money
from puzzles.admin import filters
from puzzles.admin.double_submit import SubmitOnceAdmin
from puzzles.admin.views import admin_page
from puzzles.formats import grouped
from puzzles.search import folded

Entries = QuerySet[LeaderboardEntry]

# Django lists each one on the page that asks "Are you sure?", and posts them all back.
MOST_DELETED_AT_ONCE = 500
LONGEST_WORD = 40
LONGEST_LIST = 5000
NAMES_SHOWN = 50


class BankFilter(filters.BankFilter):
    """Offers the banks there are, where Django's own filter would read every entry for them."""

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        chosen = self.value()
        if chosen is None:
            return queryset
        return queryset.filter(bank_id=int(chosen)) if chosen.isdecimal() else queryset.none()


@admin.register(LeaderboardEntry)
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
        return money(entry.score, DOLLARS)

    @admin.display(description=gettext_lazy("listed"), boolean=True)
    def listed(self, entry: LeaderboardEntry) -> bool:
        return not entry.hidden

    @admin.action(description=gettext_lazy("Hide selected entries"), permissions=["change"])
    def hide(self, request: HttpRequest, entries: Entries) -> None:
        _report_hidden(request, moderation.set_hidden(entries, True))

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


class BlockedWordForm(forms.ModelForm):  # type: ignore[type-arg]
    """Takes a list. Its first new word is the form's own, and the admin saves the rest."""

    word = forms.CharField(
        label=gettext_lazy("Word"),
        max_length=LONGEST_LIST,
        widget=forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
        help_text=gettext_lazy(
            "A word or a phrase, in any letter case. Put commas or new lines between several."
        ),
    )

    def clean_word(self) -> str:
        typed = [word for word in split_list(self.cleaned_data["word"]) if words_of(word)]
        if not typed:
            raise forms.ValidationError(_("A blocked word needs a letter, a digit or an emoji."))
        if len(longest := max(typed, key=len)) > LONGEST_WORD:
            message = _("“{word}” is too long. A word or phrase has at most {most} characters.")
            raise forms.ValidationError(message.format(word=longest, most=LONGEST_WORD))
        others = BlockedWord.objects.exclude(pk=self.instance.pk)
        known = {phrase_of(word) for each in others for word in split_list(each.word)}
        new: dict[str, str] = {}
        for word in typed:
            if phrase_of(word) not in known:
                new.setdefault(phrase_of(word), word)
        if not new:
            raise forms.ValidationError(
                ngettext(
                    "That word is blocked already.", "Those words are blocked already.", len(typed)
                )
            )
        first, *self.more_words = new.values()
        self.known_words = [word for word in typed if phrase_of(word) in known]
        return first


@admin.register(BlockedWord)
class BlockedWordAdmin(SubmitOnceAdmin):
    form = BlockedWordForm
    list_display = ("word", "anywhere")
    search_fields = folded("word")
    actions = ("hide_entries",)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.matching_entries_view)
        return [path("entries/", view, name="games_blockedword_entries"), *super().get_urls()]

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.save()
        if form.more_words:
            BlockedWord.objects.bulk_create(
                (BlockedWord(word=word, anywhere=obj.anywhere) for word in form.more_words),
                ignore_conflicts=True,
            )
            done = _("These words are now blocked: {words}.")
            messages.success(request, done.format(words=_quoted([obj.word, *form.more_words])))
        if form.known_words:
            note = _("Blocked already, and left unchanged: {words}.")
            messages.info(request, note.format(words=_quoted(form.known_words)))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Here, since `save_model` runs in a transaction and this reads every name.
        response = super().changeform_view(request, *args, **kwargs)
        was_saved = request.method == "POST" and response.status_code == 302
        if was_saved and self.has_hide_permission(request) and (names := _blocked_names()):
            count = sum(names.values())
            offer = ngettext(
                '{count} leaderboard entry has a blocked word. <a href="{url}">Hide it?</a>',
                '{count} leaderboard entries have a blocked word. <a href="{url}">Hide them?</a>',
                count,
            )
            url = reverse("admin:games_blockedword_entries")
            messages.warning(request, format_html(offer, count=grouped(count), url=url))
        return response

    def matching_entries_view(self, request: HttpRequest) -> HttpResponse:
        """Lists the names that have any blocked word, above a button that hides their entries."""
        if not (self.has_hide_permission(request) and self.has_view_permission(request)):
            raise PermissionDenied
        names = _blocked_names()
        count = sum(names.values())
        title = ngettext("Hide {count} entry", "Hide {count} entries", count)
        context = {
            "opts": self.opts,
            "selection": [
                ("action", "hide_entries"),
                ("select_across", 1),
                ("_selected_action", 0),
            ],
            "target": reverse("admin:games_blockedword_changelist"),
            "examples": list(names)[:NAMES_SHOWN],
            "more": max(0, len(names) - NAMES_SHOWN),
        }
        return admin_page(request, "confirm", title.format(count=grouped(count)), context)

    @admin.action(
        description=gettext_lazy("Hide leaderboard entries with selected words"),
        permissions=["hide"],
    )
    def hide_entries(self, request: HttpRequest, words: QuerySet[BlockedWord]) -> None:
        _report_hidden(request, moderation.hide_names_holding(words))

    def has_hide_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_leaderboardentry")


def _report_hidden(request: HttpRequest, count: int) -> None:
    done = ngettext("Hid {count} entry.", "Hid {count} entries.", count)
    messages.success(request, done.format(count=grouped(count)))


def _blocked_names() -> dict[str, int]:
    """Each name on the leaderboard that has a blocked word, and its number of entries."""
    blocks = Blocklist(BlockedWord.objects.all()).blocks
    listed = LeaderboardEntry.objects.filter(hidden=False).order_by("name")
    counts = listed.values_list("name").annotate(Count("pk"))
    return {name: count for name, count in counts.iterator() if blocks(name)}


def _quoted(words: Iterable[str]) -> str:
    return ", ".join(f"“{word}”" for word in words)
