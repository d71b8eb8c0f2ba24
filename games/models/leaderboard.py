"""The leaderboard's rows. Change them through `games.leaderboard`, which keeps the two in step."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.models.game import Game
from games.rules.rulebook import LONGEST_NAME
from puzzles.models import Bank


class Board(models.TextChoices):
    CLASSIC = "classic", _("Classic")
    SHOW = "show", _("Show")
    PRIME_TIME = "prime_time", _("Prime Time")
    QUICKFIRE = "quickfire", _("Quickfire")
    CASUAL = "casual", _("Casual")


def _ranked(name: str, *within: str) -> models.Index:
    return models.Index(
        fields=("board", *within, "-score", "id"), condition=Q(hidden=False), name=name
    )


class LeaderboardEntry(models.Model):
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField(default=0)  # a shared win has an entry for each winner
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    score = models.PositiveBigIntegerField()
    board = models.CharField(_("board"), max_length=16, choices=Board)
    rule_set = models.CharField(_("rule set"), max_length=16)
    bonus_won = models.BooleanField(_("bonus won"), default=False)
    against_computers = models.BooleanField(_("against computers"), default=False)
    hidden = models.BooleanField(_("hidden"), default=False)

    # The id stays when its bank goes, so that deleting a bank rewrites no entry and no tally.
    bank = models.ForeignKey(
        Bank, models.DO_NOTHING, null=True, related_name="+", db_constraint=False, db_index=False
    )
    bank_name = models.CharField(_("bank"), max_length=80, blank=True)

    # In the site's time zone. The month, as its first day, is a column so that it can be indexed.
    day = models.DateField(_("won on"))
    month = models.DateField()

    class Meta:
        verbose_name = _("leaderboard entry")
        verbose_name_plural = _("leaderboard entries")
        # One for each way to filter, so that any page is read in order straight from an index.
        indexes = (
            _ranked("best_ever"),
            _ranked("best_of_month", "month"),
            _ranked("best_of_day", "day"),
            _ranked("best_of_bank", "bank"),
            _ranked("best_of_bank_and_month", "bank", "month"),
            _ranked("best_of_bank_and_day", "bank", "day"),
        )
        constraints = (
            models.UniqueConstraint(fields=("game", "seat"), name="one_entry_for_a_winner"),
            models.CheckConstraint(condition=~Q(name=""), name="entry_has_a_name"),
            models.CheckConstraint(condition=Q(board__in=Board.values), name="entry_has_a_board"),
        )

    def __str__(self) -> str:
        return f"{self.name}, ${self.score:,}"

    @property
    def rule_set_name(self) -> str:
        return str(Board(self.rule_set).label)


class Tally(models.Model):
    """How many of a list's entries scored within one band. See `games.leaderboard.ranks`."""

    listing = models.CharField(max_length=48)
    width = models.PositiveIntegerField()
    band = models.PositiveBigIntegerField()  # score // width
    entries = models.IntegerField()
    expires = models.DateField(null=True, db_index=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("listing", "width", "band"), name="one_tally_a_band"),
        )

    def __str__(self) -> str:
        return f"{self.listing} from {self.band * self.width}"
