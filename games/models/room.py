from django.db import models
from django.utils import timezone

from games.models.game import KEY_LENGTH, Game, new_key
from games.rules.rulebook import LONGEST_NAME


class Room(models.Model):
    """The screens that play one game after another. A game on one screen has none."""

    class Lobby(models.TextChoices):
        UNSEEN = "unseen"
        OPEN = "open"
        LEFT = "left"

    id = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_key, editable=False)
    # The current game. Each of its games, this one too, points back by `Game.room`.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="+")
    owner = models.CharField(max_length=64, db_index=True)  # the browser that is its table
    lobby = models.CharField(max_length=8, choices=Lobby, default=Lobby.UNSEEN)  # see first_lobby
    code = models.CharField(max_length=8, null=True, blank=True, unique=True)
    code_shown_at = models.DateTimeField(default=timezone.now)
    locked = models.BooleanField(default=False)
    made_up_names = models.BooleanField(default=False)
    carry_key = models.CharField(max_length=KEY_LENGTH, default=new_key)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "Locked room" if self.locked else "Open room"


class RoomChanges(models.Model):
    """How often a game has changed without a move: see games.play.notices.

    It is not a column of `Room`, as a game with no room can change its look too.
    """

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="room_changes")
    count = models.PositiveIntegerField()
    rearranged = models.PositiveIntegerField(default=0)  # all but arrivals and lock-ins

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.count} changes"


class Guest(models.Model):
    """A browser that has joined a room, in a seat or in the audience."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="guests", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    folded_name = models.TextField(default="")  # as names are compared
    browser = models.CharField(max_length=64)
    seat = models.PositiveSmallIntegerField(null=True)  # in the room's current game
    first_position = models.PositiveIntegerField(default=0)  # of the first round that they saw
    # A browser that has said "That's me", until the table answers.
    claimed_by = models.CharField(max_length=64, blank=True, default="")

    class Meta:
        default_permissions = ()
        ordering = ("id",)
        indexes = (
            models.Index(fields=("room", "folded_name"), name="guests_by_name"),
            models.Index(fields=("room", "seat"), name="guests_by_seat"),
            models.Index(fields=("browser",), name="guests_of_a_browser"),
        )
        constraints = (
            models.UniqueConstraint(fields=("room", "browser"), name="one_guest_to_a_browser"),
        )

    def __str__(self) -> str:
        return self.name


class FormerSeat(models.Model):
    """Where a browser sat before it left a game in progress."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    browser = models.CharField(max_length=64)
    seat = models.PositiveSmallIntegerField()
    first_position = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=("game", "browser"), name="one_former_seat"),)

    def __str__(self) -> str:
        return f"Seat {self.seat}"


class TeamTurn(models.Model):
    """The member whom a seat's turn went to."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    version = models.PositiveIntegerField()  # at which the turn began
    seat = models.PositiveSmallIntegerField()
    # A guest's id. It is no foreign key, as the order goes on from a member who has left.
    member = models.PositiveBigIntegerField()
    buzzed = models.BooleanField(default=False)
    took_over = models.BooleanField(default=False)  # from a member who did not move in time

    class Meta:
        default_permissions = ()
        indexes = (models.Index(fields=("game", "seat", "version"), name="turns_of_a_team"),)

    def __str__(self) -> str:
        return f"Turn of seat {self.seat}"
