"""A visitor's own list, with the game that it is played as."""

import zlib
from functools import cached_property
from typing import ClassVar

from django.db import models
from django.utils import timezone

from games.models.game import KEY_LENGTH, new_key
from games.rules.money import CURRENCIES, DOLLARS
from puzzles import limits
from puzzles.editing.grid import CheckedRow, check_rows
from puzzles.languages import LANGUAGES, Language
from puzzles.models import UNPUBLISHED, Bank


class PuzzleListManager(models.Manager["PuzzleList"]):
    def get_queryset(self) -> models.QuerySet["PuzzleList"]:
        lists = super().get_queryset().filter(bank__edition__gt=UNPUBLISHED)
        return lists.select_related("bank").defer("packed_source")


class PuzzleList(models.Model):
    # Holds the rows that can be played, in order. Games are dealt from it.
    bank = models.OneToOneField(Bank, models.CASCADE, related_name="+")
    owner = models.CharField(max_length=64, db_index=True)  # see games.visitors.browsers
    edit_key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key)
    play_key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key)
    changed_at = models.DateTimeField(default=timezone.now)

    # These three are stored as typed, mistakes too, and are checked each time they are used.
    rows = models.JSONField(default=list)  # see puzzles.editing.edits
    wedges = models.JSONField(default=list)
    settings = models.JSONField(default=dict)  # by the name of the form's field
    # The rows before a removal or a new reading, until the next change.
    undo_rows = models.JSONField(null=True)

    # What was last pasted or uploaded, so that it can be read in another way.
    packed_source = models.BinaryField(default=b"")
    source_is_file = models.BooleanField(default=False)
    reading_fields = models.JSONField(default=dict)
    # The rows that came from it, which another reading replaces. Empty until one is chosen.
    source_row_ids = models.JSONField(default=list)

    objects: ClassVar[PuzzleListManager] = PuzzleListManager()

    def __str__(self) -> str:
        return self.bank.name

    @property
    def title(self) -> str:
        title: str = self.settings.get("title", "")
        return title[: limits.MAX_NAME].strip()

    @property
    def language(self) -> Language:
        return LANGUAGES.get(self.settings.get("language", ""), LANGUAGES["en"])

    @property
    def currency(self) -> str:
        chosen: str = self.settings.get("currency", "")
        return chosen if chosen in CURRENCIES else DOLLARS

    @cached_property
    def checked_rows(self) -> list[CheckedRow]:
        return check_rows(self.rows, self.language, limits.MAX_PASTED_PUZZLES)

    @property
    def playable_rows(self) -> list[CheckedRow]:
        return [line for line in self.checked_rows if not line.fault]

    @property
    def source(self) -> bytes | str:
        data = zlib.decompress(self.packed_source) if self.packed_source else b""
        return data if self.source_is_file else data.decode()

    @source.setter
    def source(self, source: bytes | str) -> None:
        self.source_is_file = isinstance(source, bytes)
        data = source if isinstance(source, bytes) else source.encode()
        self.packed_source = zlib.compress(data, 1) if data else b""
