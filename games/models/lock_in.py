"""Guests' answers and stars. See `games.lock_ins`."""

from django.db import models
from django.utils import timezone

from games.models.game import Game
from games.models.room import Guest
from games.rules.rulebook import LONGEST_NAME


class LockInRound(models.Model):
    """A puzzle as the guests play it. Undo deletes a `Round`, but never this."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    position = models.PositiveIntegerField()
    answer = models.TextField()
    up_since = models.PositiveIntegerField(default=0)  # a version of the game
    shown = models.BooleanField(default=False)
    judged = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("game", "position", "answer"), name="one_puzzle_up"),
        )

    def __str__(self) -> str:
        return f"Puzzle {self.position}"


class Solver(models.Model):
    """A guest's part in one game. It stays in the table's results when the guest leaves."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    guest = models.ForeignKey(Guest, models.SET_NULL, null=True, related_name="solvers")
    name = models.CharField(max_length=LONGEST_NAME)
    seat = models.PositiveSmallIntegerField(null=True)
    stars = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("game", "guest"), name="one_solver_for_a_guest"),
        )

    def __str__(self) -> str:
        return self.name


class LockIn(models.Model):
    round = models.ForeignKey(LockInRound, models.CASCADE, related_name="lock_ins", db_index=False)
    solver = models.ForeignKey(Solver, models.CASCADE, related_name="lock_ins")
    answer = models.TextField()
    made_at = models.DateTimeField(default=timezone.now)
    # Of the board at that moment.
    hidden = models.PositiveSmallIntegerField()
    tiles = models.PositiveSmallIntegerField()
    stars = models.PositiveSmallIntegerField(null=True)  # null until it is judged, and 0 if wrong

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("round", "solver"), name="one_lock_in_a_round"),
        )

    def __str__(self) -> str:
        return "Lock-in"
