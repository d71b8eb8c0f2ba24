"""A game as rows. `games.play.storage` turns them into a state of the rules, and back."""

import secrets
from enum import StrEnum

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.rules import Action, Phase
from games.rules.rulebook import LONGEST_NAME, PLAYERS, RoundKind
from games.rules.state import Level, Mode
from puzzles.limits import MAX_NAME
from puzzles.models import Bank

KEY_LENGTH = 24


def new_key() -> str:
    return secrets.token_hex(KEY_LENGTH // 2)


def _choices(values: type[StrEnum]) -> list[tuple[str, str]]:
    return [(value.value, value.replace("_", " ")) for value in values]


class Game(models.Model):
    id = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_key, editable=False)
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now)

    bank = models.ForeignKey(Bank, models.SET_NULL, null=True, related_name="+")
    puzzle_list = models.ForeignKey("PuzzleList", models.SET_NULL, null=True, related_name="games")
    bank_name = models.CharField(max_length=80, blank=True)  # or the name of its list
    pasted = models.BooleanField(default=False)  # dealt from a list, which may since be deleted
    by_list_owner = models.BooleanField(default=False)  # not by a colleague, or by a play link
    title = models.CharField(max_length=MAX_NAME, blank=True, default="")
    lesson = models.CharField(max_length=MAX_NAME, blank=True, default="")  # such as "Period 2"
    look = models.CharField(max_length=16, blank=True, default="")  # see games.stage.looks
    # Its deck began with every puzzle that it may play, so no edit to its list reaches it.
    dealt_whole = models.BooleanField(default=False)
    # The start page's fields as they were sent, to offer the same table again.
    setup = models.JSONField(default=dict)

    # What it is an attempt at, if it is played alone and is not a quick game.
    puzzle_set = models.ForeignKey(
        "PuzzleSet", models.CASCADE, null=True, related_name="attempts", db_index=False
    )

    # Who may act: see games.play.permissions.
    owner = models.CharField(max_length=64)  # the browser that is its table
    desk_key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    room = models.ForeignKey("Room", models.SET_NULL, null=True, related_name="games")
    teams = models.BooleanField(default=False)  # whether a seat takes any number of guests

    mode = models.CharField(max_length=16, choices=_choices(Mode))
    rules = models.JSONField()
    language = models.CharField(max_length=8)  # of its puzzles
    interface = models.CharField(max_length=16, default="en")  # the language of its pages
    casual = models.BooleanField(default=False)
    phase = models.CharField(max_length=16, choices=_choices(Phase))
    turn = models.PositiveSmallIntegerField()
    position = models.PositiveIntegerField()  # of the round that is up
    stake = models.JSONField(null=True)
    claimed = models.JSONField(default=list)
    deck = models.JSONField(default=list)
    bonus_puzzle = models.JSONField()
    toss_up_answers = models.JSONField(default=list)  # of the puzzles that a list made toss-ups
    starter = models.PositiveSmallIntegerField(null=True)  # of the next wheel round
    streak = models.PositiveSmallIntegerField(default=0)  # towards a sweep
    # In seconds since the epoch: see games.rules.clock.
    turn_deadline = models.FloatField(null=True)
    ends_at = models.FloatField(null=True)
    paused_at = models.FloatField(null=True)
    missed_turns = models.PositiveSmallIntegerField(default=0)
    children = models.JSONField(null=True)  # see games.rules.state.Children
    seed = models.CharField(max_length=KEY_LENGTH, blank=True, db_default="")  # of Solo's luck

    events = models.JSONField(default=list)  # of the last move, for the status line
    undoable = models.PositiveIntegerField(default=0)  # people's moves that Undo can take back

    class Meta:
        indexes = (
            models.Index(fields=("owner", "-created_at"), name="games_of_a_browser"),
            models.Index(fields=("puzzle_set", "owner"), name="attempts_of_a_browser"),
        )
        constraints = (
            models.CheckConstraint(condition=Q(turn__lt=PLAYERS.stop - 1), name="turn_is_a_seat"),
            models.CheckConstraint(condition=~Q(owner=""), name="game_has_an_owner"),
        )

    def __str__(self) -> str:
        return f"Game of {self.created_at:%Y-%m-%d %H:%M}"


class Player(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="players", db_index=False)
    seat = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=LONGEST_NAME)
    unnamed = models.BooleanField(default=False)  # the name is the seat's number
    face = models.CharField(max_length=16, blank=True, default="")  # see games.stage.faces
    computer = models.CharField(max_length=8, blank=True, choices=_choices(Level))
    score = models.PositiveBigIntegerField(default=0)
    total = models.PositiveBigIntegerField(default=0)
    tokens = models.JSONField(default=list)
    # The browser of the guest whose name this is, if the name is to leave with them.
    named_by = models.CharField(max_length=64, blank=True, default="")

    class Meta:
        ordering = ("seat",)
        constraints = (
            models.UniqueConstraint(fields=("game", "seat"), name="one_player_in_a_seat"),
            models.CheckConstraint(condition=~Q(name=""), name="player_has_a_name"),
        )

    def __str__(self) -> str:
        return self.name


class Round(models.Model):
    """One puzzle put up. It is a copy, so that editing a bank never touches a game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds", db_index=False)
    position = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=16, choices=_choices(RoundKind))
    category = models.TextField(blank=True)
    answer = models.TextField(blank=True)
    hint = models.TextField(blank=True)
    picture = models.TextField(blank=True, db_default="")
    covered = models.BooleanField(db_default=False)
    wheel = models.JSONField()
    contenders = models.JSONField()
    pointer = models.PositiveSmallIntegerField(null=True)
    called = models.CharField(max_length=64, blank=True)
    picks = models.CharField(max_length=8, blank=True)
    consonants_to_pick = models.PositiveSmallIntegerField()
    wrong_answers = models.JSONField(default=list)
    deadline = models.FloatField(null=True)  # in seconds since the epoch
    solver = models.PositiveSmallIntegerField(null=True)
    prizes = models.JSONField(default=list)  # what the solver banked besides the round score
    bankruptcies = models.JSONField(default=list)  # see games.rules.state.Bankruptcy
    toss_up = models.JSONField(null=True)  # see games.rules.state.TossUp
    solo = models.JSONField(null=True)  # see games.rules.state.Solo
    first_version = models.PositiveIntegerField(default=1)  # the game's, when it was put up
    # By seat, as they stood at this round's last move, for the game's record.
    scores = models.JSONField(default=list)
    totals = models.JSONField(default=list)

    class Meta:
        ordering = ("position",)
        constraints = (
            models.UniqueConstraint(fields=("game", "position"), name="one_round_in_a_position"),
        )

    def __str__(self) -> str:
        return f"Round {self.number}"


class Move(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()  # the one that it was made on
    seat = models.PositiveSmallIntegerField()
    action = models.CharField(max_length=16, choices=_choices(Action))
    arguments = models.JSONField(default=dict)
    by_computer = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)
    # The old values of the columns that it changed; null once undone. A migration that renames
    # a column of a game, player or round must rename it here too.
    before = models.JSONField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("game", "version"), name="one_move_on_a_version"),
        )
        indexes = (
            # Undo would otherwise step over every move that it has already taken back.
            models.Index(
                fields=("game", "version"), condition=Q(before__isnull=False), name="standing_moves"
            ),
        )

    def __str__(self) -> str:
        return self.action
