"""The games that were played in a browser, or in those linked to it."""

from collections.abc import Iterable
from string import digits

from django.db.models import OuterRef, Q, QuerySet, Subquery

from games import leaderboard
from games.models import Game, Round
from games.models.linked_browser import same_owner
from games.play.seat_labels import player_label
from games.rules import Phase
from games.rules.state import OVER, Mode
from games.visitors.blocked_words import why_blocked

GAMES_SHOWN = 20  # in each list of the start page, and on each page of all games


def last_setup(browser: str) -> dict[str, str]:
    """The start page's fields for this browser's last game, less what suited only its list."""
    games = Game.objects.filter(owner=browser).exclude(mode__in=(Mode.SPINNER, Mode.SOLO))
    setups = games.exclude(setup__has_key="play").order_by("-created_at")
    setup: dict[str, str] = setups.values_list("setup", flat=True).first() or {}
    once = ("list", "bank", "rounds", "order", "bonus", "minimum") if "list" in setup else ()
    names = {field: name for field, name in setup.items() if field.rstrip(digits) == "player"}
    blocked = why_blocked(list(names.values())) if names else {}
    dropped = {*once, *(field for field, name in names.items() if name in blocked)}
    return {field: value for field, value in setup.items() if field not in dropped}


def games_of(browser: str) -> QuerySet[Game]:
    """The latest played first. A spinner is among them only once it has a winner.

    An attempt is not, as its own link leads back to it, and a class may share the browser.
    """
    current = Round.objects.filter(game=OuterRef("pk"), position=OuterRef("position"))
    return (
        Game.objects.filter(~Q(mode=Mode.SPINNER) | Q(phase=Phase.WON))
        .filter(owner__in=same_owner(browser), puzzle_set=None)
        .annotate(
            round_number=Subquery(current.values("number")),
            round_kind=Subquery(current.values("kind")),
        )
        .prefetch_related("players")
        .order_by("-moved_at", "pk")
    )


def without_hidden_names(games: Iterable[Game]) -> list[Game]:
    """Only to be shown: a player whose name the admin has hidden goes by the seat's number."""
    shown = {game.pk: game for game in games}
    names = {pk: [player.name for player in game.players.all()] for pk, game in shown.items()}
    for pk, seat in leaderboard.hidden_seats(names):
        shown[pk].players.all()[seat].name = player_label(seat)
    return list(shown.values())


def unfinished_games(browser: str) -> list[Game]:
    return without_hidden_names(games_of(browser).exclude(phase__in=OVER)[:GAMES_SHOWN])


def finished_games(browser: str) -> list[Game]:
    return without_hidden_names(games_of(browser).filter(phase__in=OVER)[:GAMES_SHOWN])
