"""Puzzles that many people play alone, with the same spins. See `games.solo`."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.game import KEY_LENGTH, Game, new_key
from games.models.puzzle_list import PuzzleList
from games.rules import Puzzle
from puzzles.limits import MAX_NAME


class PuzzleSet(models.Model):
    """Its `attempts` are games, and are deleted with it."""

    class Kind(models.TextChoices):
        DAILY = "daily"
        CHALLENGE = "challenge"
        ASSIGNMENT = "assignment"

    key = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_key)
    kind = models.CharField(max_length=16, choices=Kind)
    name = models.CharField(max_length=MAX_NAME, blank=True)  # of an assignment, such as its class
    created_at = models.DateTimeField(default=timezone.now)
    last_day = models.DateField(null=True)  # in the site's time zone; a daily puzzle's own day

    puzzle_list = models.ForeignKey(PuzzleList, models.CASCADE, null=True, related_name="sets")
    title = models.CharField(max_length=MAX_NAME, blank=True)  # of its list or bank
    language = models.CharField(max_length=8)
    deck = models.JSONField()  # a copy, which no later edit reaches
    seed = models.CharField(max_length=KEY_LENGTH, default=new_key)
    optional_article = models.BooleanField(default=False)
    accents_count = models.BooleanField(default=False)

    # The game that a challenge was made from.
    challenger = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="challenge")
    # How many of a daily puzzle's players got each number of stars.
    tally = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(
                fields=("language", "last_day"),
                condition=Q(kind="daily", puzzle_list=None),
                name="one_puzzle_a_day",
            ),
            models.UniqueConstraint(
                fields=("puzzle_list", "last_day"),
                condition=Q(kind="daily"),
                name="one_puzzle_a_day_from_a_list",
            ),
        )

    def __str__(self) -> str:
        return self.name or self.title

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(Puzzle(*row) for row in self.deck)

    @property
    def is_closed(self) -> bool:
        return self.last_day is not None and self.last_day < timezone.localdate()
