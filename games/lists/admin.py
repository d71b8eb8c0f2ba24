"""Visitors' lists in the admin, which shows neither their answers nor their links."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from games.models import PuzzleList
from puzzles.admin.double_submit import SubmitOnceAdmin
from puzzles.search import folded


class PuzzleListAdmin(SubmitOnceAdmin):
    list_display = fields = ("name", "puzzle_count", "changed_at")
    ordering = ("-changed_at",)
    search_fields = folded("title")

    def get_queryset(self, request: HttpRequest) -> QuerySet[PuzzleList]:
        return PuzzleList.objects.only("title", "puzzle_count", "changed_at")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: PuzzleList | None = None) -> bool:
        return False

    @admin.display(description=gettext_lazy("name"), ordering="title")
    def name(self, saved: PuzzleList) -> str:
        return saved.name
