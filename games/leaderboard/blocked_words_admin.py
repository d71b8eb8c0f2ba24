"""The admin blocks and allows words, and may hide the entries that have a blocked one."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.leaderboard import moderation
from games.leaderboard.admin import report_hidden
from games.models import BlockedWord
from games.visitors.blocked_words import blocklist_of, phrase_of, public_check, split_list, words_of
from puzzles.admin.double_submit import SubmitOnceAdmin
from puzzles.admin.views import admin_page
from puzzles.formats import grouped
from puzzles.search import folded

LONGEST_WORD = 40
LONGEST_LIST = 5000
NAMES_SHOWN = 50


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
        known = {phrase_of(each.word): each for each in others}
        new: dict[str, str] = {}
        self.known_words = []
        for word in typed:
            if not (listed := known.get(phrase_of(word))):
                new.setdefault(phrase_of(word), word)
            elif listed.allowed or self["allowed"].data:
                message = _("“{word}” is listed already. Open it to block or allow it.")
                raise forms.ValidationError(message.format(word=listed.word))
            else:
                self.known_words.append(word)
        if not new:
            count = len(typed)
            raise forms.ValidationError(
                ngettext("That word is blocked already.", "Those words are blocked already.", count)
            )
        first, *self.more_words = new.values()
        return first


class BlockedWordAdmin(SubmitOnceAdmin):
    form = BlockedWordForm
    list_display = ("word", "anywhere", "allowed")
    search_fields = folded("word")
    actions = ("hide_entries",)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.matching_entries_view)
        return [path("entries/", view, name="games_blockedword_entries"), *super().get_urls()]

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.save()
        if form.more_words:
            alike = {"anywhere": obj.anywhere, "allowed": obj.allowed}
            more = [BlockedWord(word=word, **alike) for word in form.more_words]
            BlockedWord.objects.bulk_create(more, ignore_conflicts=True)
            done = (
                _("These words are now allowed: {words}.")
                if obj.allowed
                else _("These words are now blocked: {words}.")
            )
            messages.success(request, done.format(words=_quoted([obj.word, *form.more_words])))
        if form.known_words:
            note = _("Blocked already, and left unchanged: {words}.")
            messages.info(request, note.format(words=_quoted(form.known_words)))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Here, since `save_model` runs in a transaction and this reads every name.
        response = super().changeform_view(request, *args, **kwargs)
        was_saved = request.method == "POST" and response.status_code == 302
        may_offer = was_saved and self.has_hide_permission(request)
        if may_offer and (count := len(moderation.blocked_names(public_check()))):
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
        if request.method == "POST":
            report_hidden(request, moderation.hide_names(public_check()))
            return redirect("admin:games_blockedword_changelist")
        blocked = moderation.blocked_names(public_check())
        names, count = sorted(set(blocked.values())), len(blocked)
        title = ngettext("Hide {count} entry", "Hide {count} entries", count)
        context = {
            "opts": self.opts,
            "back": reverse("admin:games_blockedword_changelist"),
            "examples": names[:NAMES_SHOWN],
            "more": max(0, len(names) - NAMES_SHOWN),
        }
        return admin_page(request, "confirm", title.format(count=grouped(count)), context)

    @admin.action(
        description=gettext_lazy("Hide leaderboard entries with selected words"),
        permissions=["hide"],
    )
    def hide_entries(self, request: HttpRequest, words: QuerySet[BlockedWord]) -> None:
        chosen = BlockedWord.objects.filter(Q(pk__in=words) | Q(allowed=True))
        report_hidden(request, moderation.hide_names(blocklist_of(chosen).blocks))

    def has_hide_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_leaderboardentry")


def _quoted(words: Iterable[str]) -> str:
    return ", ".join(f"“{word}”" for word in words)
