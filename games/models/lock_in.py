"""Guests' answers and stars. See `games.lock_ins`."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.game import Game
from games.rules.rulebook import LONGEST_NAME


class Grade(models.TextChoices):
    KNEW = "knew", _("Knew it")  # right, with no tile showing
    HELPED = "helped", _("Right, with help")
    ALMOST = "almost", _("Almost")
    WRONG = "wrong", _("Wrong")
    NONE = "none", _("No answer")


class PlayedPuzzle(models.Model):
    """A puzzle as the guests saw it. Undo deletes a `Round`, but never this."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    position = models.PositiveIntegerField()
    answer = models.TextField()
    up_since = models.PositiveIntegerField(default=0)  # a version of the game
    most_showing = models.PositiveSmallIntegerField(default=0)  # tiles, before any undo hid them
    shown = models.BooleanField(default=False)  # its answer was, so it takes no more answers
    # It was shown by a skip or an earlier round, so giving no answer counts against nobody.
    given_away = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("game", "position", "answer"), name="one_puzzle_up"),
        )

    def __str__(self) -> str:
        return f"Puzzle {self.position}"


class GuestScore(models.Model):
    """A person's part in one game. It outlasts their `Guest`, and is fixed once the game ends."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    browser = models.CharField(max_length=64, null=True, blank=True)  # noqa: DJ001 (may repeat)
    name = models.CharField(max_length=LONGEST_NAME)
    # What a list's owner renamed them to. It may be a real name, so only `games.lessons` shows it.
    known_as = models.CharField(max_length=LONGEST_NAME, blank=True, db_default="")
    seat = models.PositiveSmallIntegerField(null=True)
    stars = models.PositiveIntegerField(default=0)  # the sum of their answers'
    # In Everyone answers: the sum of what their answers won, and how many won anything.
    score = models.PositiveIntegerField(db_default=0)
    right = models.PositiveSmallIntegerField(db_default=0)
    # These two are written when the game ends.
    team = models.CharField(max_length=LONGEST_NAME, blank=True, db_default="")
    left_early = models.BooleanField(db_default=False)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("game", "browser"), name="one_score_for_a_browser"),
        )

    def __str__(self) -> str:
        return self.name


class Answer(models.Model):
    """A person's answer to a puzzle, however it was given. Whoever was not there has none."""

    puzzle = models.ForeignKey(PlayedPuzzle, models.CASCADE, related_name="answers", db_index=False)
    person = models.ForeignKey(GuestScore, models.CASCADE, related_name="answers")
    text = models.TextField(blank=True, db_default="")
    locked_in = models.BooleanField(db_default=False)
    made_at = models.DateTimeField(null=True)
    showing = models.PositiveSmallIntegerField(db_default=0)  # tiles, at that moment
    # The versions of the moves that ruled on a spoken answer. One that is undone does not count.
    ruled_right_on = models.PositiveIntegerField(null=True)
    ruled_wrong_on = models.PositiveIntegerField(null=True)
    # Empty and 0 until the puzzle has ended.
    grade = models.CharField(max_length=8, choices=Grade, blank=True, db_default="")
    stars = models.PositiveSmallIntegerField(db_default=0)
    # In Everyone answers: its share of the stake, and a bit for each team that its person was in.
    won = models.PositiveIntegerField(db_default=0)
    seats = models.PositiveSmallIntegerField(db_default=0)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("puzzle", "person"), name="one_answer_to_a_puzzle"),
        )

    def __str__(self) -> str:
        return f"Answer to {self.puzzle_id}"
