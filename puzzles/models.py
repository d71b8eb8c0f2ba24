"""Banks and their puzzles.

An import is written in many short transactions, yet must appear all at once. So it stamps its
rows with the bank's next *edition*, and ends by raising the bank to that edition. A puzzle
whose edition is ahead of its bank's does not exist yet, as far as `Puzzle.objects` knows.
"""

import codecs
import uuid
import zlib
from typing import Any, ClassVar, Self

from django.conf import settings
from django.db import models, transaction
from django.db.models import Exists, F, OuterRef, Q
from django.db.models.functions import Lower
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles import chance, limits
from puzzles.answers import tidy
from puzzles.languages import LANGUAGES
from puzzles.pictures.models import Picture as Picture
from puzzles.translation import LANGUAGE_NAMES

# The edition of a bank whose first import has not ended, or that is being deleted.
UNPUBLISHED = -1


class BankQuerySet(models.QuerySet["Bank"]):
    def published(self) -> Self:
        return self.filter(edition__gt=UNPUBLISHED)

    def named(self, name: str) -> Self:
        """The bank of this name, in any letter case."""
        # Compared here, as SQLite knows the cases of A to Z alone.
        names = self.values_list("pk", "name")
        return self.filter(pk__in=[pk for pk, other in names if other.lower() == name.lower()])

    def public(self) -> Self:
        """The banks that anyone may choose, in the order to offer them."""
        return self.published().filter(is_active=True).order_by("position", "name")

    def not_empty(self) -> Self:
        """The banks that have a puzzle to draw."""
        return self.filter(Exists(Puzzle.objects.filter(bank=OuterRef("pk"), is_active=True)))


class Bank(models.Model):
    name = models.CharField(gettext_lazy("name"), max_length=limits.MAX_NAME)
    language = models.CharField(
        gettext_lazy("language"),
        max_length=8,
        choices=LANGUAGE_NAMES,
        default="en",
        help_text=gettext_lazy("Gives the keyboard and the vowels."),
    )
    is_active = models.BooleanField(
        gettext_lazy("switched on"),
        default=True,
        help_text=gettext_lazy("Only such banks are offered for new games."),
    )
    open_to_hosts = models.BooleanField(
        gettext_lazy("open to hosts"),
        default=True,
        help_text=gettext_lazy("A host sees the answers. Untick to keep them off hosts' desks."),
    )
    position = models.PositiveSmallIntegerField(
        gettext_lazy("position"),
        default=100,
        help_text=gettext_lazy("Banks are offered lowest first, then by name."),
    )
    created_at = models.DateTimeField(gettext_lazy("added"), auto_now_add=True)
    edition = models.IntegerField(default=0, editable=False)
    # Names the one import that may write to this bank now.
    writer = models.UUIDField(null=True, editable=False)

    objects = BankQuerySet.as_manager()

    class Meta:
        verbose_name = gettext_lazy("bank")
        verbose_name_plural = gettext_lazy("banks")
        ordering = ("position", "name")
        constraints = (
            models.UniqueConstraint(Lower("name"), name="bank_name"),
            models.CheckConstraint(condition=~Q(name=""), name="bank_has_a_name"),
        )

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A new name also goes to the puzzles that have the bank's name for a category."""
        stored = Bank.objects.filter(pk=self.pk).values_list("name", flat=True)
        with transaction.atomic():
            old = stored.first()
            super().save(*args, **kwargs)
            if old and old != (new := stored.first()):
                puzzles = Puzzle.with_unpublished.filter(bank=self, has_own_category=False)
                puzzles.filter(category=old).update(category=new)


def random_place() -> float:
    return chance.rng.random()


class PublishedPuzzles(models.Manager["Puzzle"]):
    def get_queryset(self) -> models.QuerySet["Puzzle"]:
        return super().get_queryset().filter(edition__lte=F("bank__edition"))


class Puzzle(models.Model):
    # The unique constraint's index begins with the bank, so it needs none of its own.
    bank = models.ForeignKey(
        Bank,
        models.CASCADE,
        related_name="puzzles",
        db_index=False,
        verbose_name=gettext_lazy("bank"),
    )
    category = models.CharField(gettext_lazy("category"), max_length=limits.MAX_CATEGORY)
    # Unless this is set, a category that is the bank's name changes with that name.
    has_own_category = models.BooleanField(default=False, db_default=False, editable=False)
    answer = models.CharField(gettext_lazy("answer"), max_length=limits.MAX_ANSWER)
    hint = models.CharField(
        gettext_lazy("hint"), max_length=limits.MAX_HINT, blank=True, default=""
    )
    picture = models.TextField(blank=True, default="", db_default="", editable=False)  # its key
    covered = models.BooleanField(
        gettext_lazy("uncover the picture as tiles turn"), default=False, db_default=False
    )
    is_active = models.BooleanField(
        gettext_lazy("switched on"),
        default=True,
        help_text=gettext_lazy("Only such puzzles are drawn."),
    )
    edition = models.PositiveIntegerField(default=0, editable=False)
    # A fixed place from 0 to 1 in the shuffled bank: see random_draw.py.
    place = models.FloatField(default=random_place, editable=False)

    objects: ClassVar[PublishedPuzzles] = PublishedPuzzles()
    with_unpublished: ClassVar[models.Manager["Puzzle"]] = models.Manager()

    class Meta:
        verbose_name = gettext_lazy("puzzle")
        verbose_name_plural = gettext_lazy("puzzles")
        constraints = (
            models.UniqueConstraint(fields=("bank", "answer"), name="answer_once_in_a_bank"),
            models.CheckConstraint(condition=~Q(answer=""), name="puzzle_has_an_answer"),
            models.CheckConstraint(condition=~Q(category=""), name="puzzle_has_a_category"),
        )
        indexes = (
            models.Index(
                fields=("bank", "place", "edition"), condition=Q(is_active=True), name="puzzle_draw"
            ),
        )

    def __str__(self) -> str:
        return self.answer

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.answer = tidy(self.answer, LANGUAGES[self.bank.language])
        # A cut-off import may have left this answer behind, unseen but in the way.
        twins = Puzzle.with_unpublished.filter(bank=self.bank_id, answer=self.answer)
        twins.filter(edition__gt=F("bank__edition")).delete()
        super().save(*args, **kwargs)


class Upload(models.Model):
    """A list that waits between the admin's preview and its confirmation."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    created_at = models.DateTimeField(auto_now_add=True)
    file_name = models.CharField(max_length=255, blank=True)  # empty for pasted text
    packed = models.BinaryField()
    # What the editor has chosen and changed in the preview: see admin/import_edits.py.
    options = models.JSONField(default=dict)
    edits = models.JSONField(default=dict)
    pictures = models.JSONField(default=dict, db_default={})  # see pictures.services.Pictures

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.file_name or _("the pasted text")

    @property
    def may_be_an_export(self) -> bool:
        """Whether it may be JSON or a workbook, which can name their bank."""
        start = zlib.decompressobj().decompress(self.packed, 100)
        return start.lstrip(codecs.BOM_UTF8 + b" \t\r\n").startswith((b"{", b"PK"))

    @property
    def source(self) -> bytes | str:
        data = zlib.decompress(self.packed)
        return data if self.file_name else data.decode()


class Submission(models.Model):
    """The admin form that a user sent last, and its outcome: see admin/double_submit.py."""

    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    updated_at = models.DateTimeField(auto_now=True)
    outcome = models.JSONField(null=True)  # null while the request is running

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest


class BuiltinBankVersion(models.Model):
    """What one built-in file has brought so far, so that nothing is ever added twice."""

    slug = models.SlugField(unique=True)
    bank = models.OneToOneField(Bank, models.SET_NULL, null=True, related_name="+")
    digest = models.CharField(max_length=64)
    answers = models.JSONField(default=list)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.slug
