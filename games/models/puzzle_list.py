"""A visitor's own list, with the game that it is played as."""

import zlib
from functools import cached_property
from typing import ClassVar

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from games.models.game import KEY_LENGTH, new_key
from games.models.linked_browser import same_owner
from games.rules.money import CURRENCIES, DOLLARS
from puzzles import limits
from puzzles.editing.grid import CheckedRow, check_rows
from puzzles.languages import LANGUAGES, Language


class PuzzleListManager(models.Manager["PuzzleList"]):
    def get_queryset(self) -> models.QuerySet["PuzzleList"]:
        return super().get_queryset().defer("packed_source")

    def kept_by(self, browser: str) -> models.QuerySet["PuzzleList"]:
        browsers = same_owner(browser)
        bookmarked = ListBookmark.objects.filter(browser__in=browsers).values("puzzle_list")
        return self.filter(models.Q(owner__in=browsers) | models.Q(pk__in=bookmarked))


class PuzzleList(models.Model):
    title = models.CharField(gettext_lazy("name"), max_length=limits.MAX_NAME, default="")
    # See games.visitors.browsers. Empty until a list from release 1.0.0 is claimed.
    owner = models.CharField(max_length=64, db_index=True)
    edit_key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key)
    copy_key = models.CharField(max_length=43, unique=True, default=new_key)  # for a colleague
    play_key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key)
    daily_key = models.CharField(max_length=KEY_LENGTH, unique=True, null=True, blank=True)
    changed_at = models.DateTimeField(gettext_lazy("changed"), default=timezone.now)

    # These three are stored as typed, mistakes too, and are checked each time they are used.
    rows = models.JSONField(default=list)  # see puzzles.editing.edits
    wedges = models.JSONField(default=list)
    settings = models.JSONField(default=dict)  # by the name of the form's field
    # The number of playable rows, so that a page of many lists need not check them.
    puzzle_count = models.PositiveIntegerField(gettext_lazy("puzzles"), default=0)
    # What a removal or a new reading replaced, until the next change: see games.lists.services.
    undo = models.JSONField(null=True)
    # The id of the last button press, which a page sends again if it got no reply.
    last_press = models.CharField(max_length=KEY_LENGTH, default="")

    # What was last pasted or uploaded, so that it can be read in another way.
    packed_source = models.BinaryField(default=b"")
    source_is_file = models.BooleanField(default=False)
    reading_fields = models.JSONField(default=dict)
    # The rows that came from it, which another reading replaces. Empty until one is chosen.
    source_row_ids = models.JSONField(default=list)
    # Its lines that became no row, until the owner takes them back or agrees.
    unused_lines = models.JSONField(default=list)

    objects: ClassVar[PuzzleListManager] = PuzzleListManager()

    class Meta:
        verbose_name = gettext_lazy("pasted list")
        verbose_name_plural = gettext_lazy("pasted lists")

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.title or gettext("Our list")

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

    def is_kept_by(self, browser: str) -> bool:
        return browser == self.owner or PuzzleList.objects.kept_by(browser).contains(self)

    def bookmarks_of(self, browser: str) -> models.QuerySet["ListBookmark"]:
        return self.bookmarks.filter(browser__in=same_owner(browser))


class ListBookmark(models.Model):
    """Puts a list among the lists of a browser that did not make it."""

    browser = models.CharField(max_length=64, db_index=True)
    puzzle_list = models.ForeignKey(PuzzleList, models.CASCADE, related_name="bookmarks")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.puzzle_list)
