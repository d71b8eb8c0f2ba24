"""Guests' places, and which of them the room may see named."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.lock_ins.attendance import still_there
from games.models import GuestScore
from games.play.storage import SavedGame
from games.visitors.blocked_words import public_check


class Placed(NamedTuple):
    place: int
    name: str
    stars: int


class Ranking(NamedTuple):
    named: tuple[Placed, ...] = ()
    more: int = 0  # who are level with the last one named
    currency: str = ""  # in Everyone answers, whose guests go by their scores and not their stars


def by_browser(game_id: str, column: str) -> dict[str | None, int]:
    return dict(GuestScore.objects.filter(game=game_id).values_list("browser", column))


def never_the_last(scores: Sequence[int], most: int) -> tuple[int, int]:
    """Of these, the best first: how many may be named, and how many more are level with them.

    Beyond those who lead it is at most half, so that nobody can work out who is last.
    """
    if not any(scores):
        return 0, 0
    ahead_of_the_last = sum(score > scores[-1] for score in scores)
    named = min(most, max(scores.count(scores[0]), min(ahead_of_the_last, len(scores) // 2)))
    return named, scores[named:].count(scores[named - 1])


def places(stars: Iterable[int]) -> dict[int, int]:
    """By stars. Those who are level share a place, and whoever has no stars has none."""
    found, ahead = {}, 0
    for each, level in sorted(Counter(filter(None, stars)).items(), reverse=True):
        found[each], ahead = ahead + 1, ahead + level
    return found


def best_solvers(game: SavedGame, most: int) -> Ranking:
    rules = game.state.rules
    column, currency = ("score", rules.currency) if rules.everyone_answers else ("stars", "")
    scorers = GuestScore.objects.filter(still_there(game), game=game.id)
    everybody = list(scorers.order_by(f"-{column}", "pk").values_list("name", column))
    if currency:
        most = never_the_last([score for _, score in everybody], most)[0]
    best = [(name, stars) for name, stars in everybody if stars]
    place = places(stars for _, stars in best)
    # A finished game keeps its names, so blocking a word is the way to take one out of sight.
    is_blocked = public_check()
    named = [Placed(place[stars], name, stars) for name, stars in best[:most]]
    more = sum(stars == named[-1].stars for _, stars in best[most:])
    return Ranking(tuple(each for each in named if not is_blocked(each.name)), more, currency)
