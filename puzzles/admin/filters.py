"""Filters for the list of puzzles."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from puzzles.formats import grouped
from puzzles.models import Bank, Puzzle

MOST_CATEGORIES = 60


def chosen_bank(value: str | None) -> Bank | None:
    is_id = value and value.isascii() and value.isdigit() and len(value) < 19
    return Bank.objects.published().filter(pk=int(value or 0)).first() if is_id else None


class BankFilter(admin.SimpleListFilter):
    title = gettext_lazy("bank")
    parameter_name = "bank"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(bank.pk), bank.name) for bank in Bank.objects.published()]

    def queryset(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
        return puzzles.filter(bank=chosen_bank(self.value())) if self.value() else puzzles


class CategoryFilter(admin.SimpleListFilter):
    """The largest categories of the chosen bank, with their sizes. Searching finds the rest."""

    title = gettext_lazy("category")
    parameter_name = "category"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        bank = chosen_bank(request.GET.get("bank"))
        puzzles = bank.puzzles.all() if bank else model_admin.get_queryset(request)
        sizes = puzzles.values_list("category").annotate(size=Count("pk")).order_by("-size")
        return [
            (name, f"{name} ({grouped(size)})") for name, size in sorted(sizes[:MOST_CATEGORIES])
        ]

    def queryset(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
        return puzzles.filter(category=self.value()) if self.value() else puzzles
