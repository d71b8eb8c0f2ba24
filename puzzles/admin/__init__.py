"""Banks and puzzles in Django's admin."""

from django.contrib import admin

from puzzles.admin.banks import BankAdmin
from puzzles.admin.puzzles import PuzzleAdmin
from puzzles.models import Bank, Puzzle

admin.site.register(Bank, BankAdmin)
admin.site.register(Puzzle, PuzzleAdmin)
