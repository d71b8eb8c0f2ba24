"""The games that a browser has played."""

from django.db.models import OuterRef, Q, QuerySet, Subquery

from games.models import Game, Round
from games.rules import Phase
from games.rules.state import OVER, Mode

GAMES_SHOWN = 20  # in each list of the start page, and on each page of all games


def last_setup(browser: str) -> dict[str, str]:
    """The start page's fields for this browser's last game, less what suited only its list."""
    games = Game.objects.filter(owner=browser).exclude(mode=Mode.SPINNER)
    setups = games.exclude(setup__has_key="play").order_by("-created_at")
    setup: dict[str, str] = setups.values_list("setup", flat=True).first() or {}
    once = ("list", "bank", "rounds", "order", "bonus", "minimum") if "list" in setup else ()
    return {name: value for name, value in setup.items() if name not in once}


def games_of(browser: str) -> QuerySet[Game]:
    """The latest played first. A spinner is among them only once it has a winner."""
    current = Round.objects.filter(game=OuterRef("pk"), position=OuterRef("position"))
    return (
        Game.objects.filter(~Q(mode=Mode.SPINNER) | Q(phase=Phase.WON), owner=browser)
        .annotate(
            round_number=Subquery(current.values("number")),
            round_kind=Subquery(current.values("kind")),
        )
        .prefetch_related("players")
        .order_by("-moved_at", "pk")
    )


def unfinished_games(browser: str) -> QuerySet[Game]:
    return games_of(browser).exclude(phase__in=OVER)[:GAMES_SHOWN]


def finished_games(browser: str) -> QuerySet[Game]:
    return games_of(browser).filter(phase__in=OVER)[:GAMES_SHOWN]
