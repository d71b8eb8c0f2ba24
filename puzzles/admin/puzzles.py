"""Puzzles in the admin."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext_lazy, ngettext_lazy

from puzzles import limits
from puzzles.admin import actions
from puzzles.admin.double_submit import SubmitOnceAdmin
from puzzles.admin.filters import BankFilter, CategoryFilter, chosen_bank
from puzzles.admin.forms import PictureField, PuzzleForm
from puzzles.answers import Unplayable, check_answer, tidy
from puzzles.board import characters_on_board, lay_out
from puzzles.languages import LANGUAGES
from puzzles.models import Bank, Puzzle
from puzzles.permissions import TO_IMPORT
from puzzles.pictures.addresses import Shown
from puzzles.reports import in_words
from puzzles.search import folded
from puzzles.services import switch


class PuzzleAdmin(SubmitOnceAdmin):
    form = PuzzleForm
    readonly_fields = ("board", "shown_picture")
    list_display = ("answer", "category", "hint", "bank", "is_active")
    list_filter = (BankFilter, "is_active", CategoryFilter)
    list_select_related = ("bank",)
    search_fields = folded("answer", "category", "hint")
    search_help_text = gettext_lazy("Searches answers, categories and hints.")
    show_facets = admin.ShowFacets.NEVER
    ordering = ("-pk",)
    actions = ("switch_on", "switch_off", "copy", "move", "delete_selected")

    class Media:
        css = {"all": ("css/admin/puzzles.css",)}
        js = ("js/admin/board.js",)

    def get_fields(self, request: HttpRequest, obj: Puzzle | None = None) -> list[Any]:
        picture = ["shown_picture"] if obj and obj.picture else []
        if obj is None or self.has_change_permission(request):
            picture += ["no_picture"] * len(picture) + ["new_picture"]
        return ["bank", "category", "answer", "board", "hint", *picture, "covered", "is_active"]

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """A picture is opened first, as the view's transaction would hold up every game."""
        if file := request.FILES.get("new_picture"):
            PictureField.prepare(file)
        return super().changeform_view(request, *args, **kwargs)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """A puzzle added from a filtered list starts in that bank and category."""
        filters = QueryDict(request.GET.get("_changelist_filters", "")).dict()
        return filters | super().get_changeform_initial_data(request)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        banks = Bank.objects.published()
        return super().formfield_for_foreignkey(db_field, request, queryset=banks)

    def save_model(self, request: HttpRequest, obj: Puzzle, form: Any, change: bool) -> None:
        obj.edition = 0  # It would be unpublished if moved to a bank with a lower edition.
        obj.has_own_category |= "category" in form.changed_data
        if picture := form.cleaned_data["new_picture"]:
            picture.save(force_insert=True)
            obj.picture = picture.key
        elif form.cleaned_data["no_picture"]:
            obj.picture = ""
        obj.save()

    def get_urls(self) -> list[URLPattern]:
        board = self.admin_site.admin_view(self.board_view)
        return [path("board/", board, name="puzzles_puzzle_board"), *super().get_urls()]

    def board_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_view_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        answer = request.POST.get("answer", "")[: 2 * limits.MAX_ANSWER]
        return HttpResponse(_board(answer, chosen_bank(request.POST.get("bank"))))

    @admin.display(description=gettext_lazy("On the board"))
    def board(self, puzzle: Puzzle) -> str:
        return _board(puzzle.answer, puzzle.bank if puzzle.bank_id else None)

    @admin.display(description=gettext_lazy("Picture"))
    def shown_picture(self, puzzle: Puzzle) -> str:
        return format_html(
            '<img src="{}" alt="{}" height="160">', Shown(puzzle.picture).small, puzzle.hint
        )

    @admin.action(description=gettext_lazy("Switch on"), permissions=["change"])
    def switch_on(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> None:
        done = ngettext_lazy("Switched on {count} puzzle.", "Switched on {count} puzzles.")
        messages.success(request, in_words(done, switch(puzzles, on=True)))

    @admin.action(description=gettext_lazy("Switch off"), permissions=["change"])
    def switch_off(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> None:
        done = ngettext_lazy("Switched off {count} puzzle.", "Switched off {count} puzzles.")
        messages.success(request, in_words(done, switch(puzzles, on=False)))

    @admin.action(description=gettext_lazy("Copy to another bank"), permissions=["import"])
    def copy(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> HttpResponse | None:
        return actions.copy_or_move(request, puzzles, move=False)

    @admin.action(description=gettext_lazy("Move to another bank"), permissions=["move"])
    def move(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> HttpResponse | None:
        return actions.copy_or_move(request, puzzles, move=True)

    @admin.action(description=gettext_lazy("Delete"), permissions=["delete"])
    def delete_selected(
        self, request: HttpRequest, puzzles: QuerySet[Puzzle]
    ) -> HttpResponse | None:
        return actions.delete(request, puzzles)

    def has_import_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(TO_IMPORT)

    def has_move_permission(self, request: HttpRequest) -> bool:
        return self.has_import_permission(request) and self.has_delete_permission(request)


def _board(answer: str, bank: Bank | None) -> str:
    language = LANGUAGES[bank.language if bank else "en"]
    answer, fault = tidy(answer, language), ""
    try:
        if answer:
            check_answer(answer, language)
    except Unplayable as error:
        answer, fault = "", str(error)
    rows = characters_on_board(answer)
    context = {"board": lay_out(answer), "rows": rows, "answer": answer, "fault": fault}
    return render_to_string("admin/puzzles/board.html", context)
