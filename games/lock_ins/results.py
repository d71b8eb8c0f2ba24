"""Read who has how many stars. Only the table's results name a guest who has left."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models.functions import Coalesce

from games.models import LockIn, LockInRound, Solver


class Placed(NamedTuple):
    place: int
    name: str
    stars: int


class Attempt(NamedTuple):
    answer: str
    stars: int  # 0 if it was wrong
    shown: int  # how many tiles were showing
    tiles: int


class Result(NamedTuple):
    place: int
    name: str
    seat: int | None
    stars: int
    attempts: list[Attempt | None]  # by puzzle

    @property
    def right(self) -> int:
        return sum(bool(attempt and attempt.stars) for attempt in self.attempts)


class Results(NamedTuple):
    answers: list[str]  # of the puzzles that were judged, in order
    guests: list[Result]

    @property
    def right_by_puzzle(self) -> list[int]:
        columns = zip(*(guest.attempts for guest in self.guests), strict=True)
        return [sum(bool(each and each.stars) for each in column) for column in columns]


def stars_by_guest(game_id: str) -> dict[int, int]:
    present = Solver.objects.filter(game=game_id, guest__isnull=False)
    return dict(present.values_list("guest", "stars"))


def first_right(round_id: int, most: int) -> tuple[Placed, ...]:
    right = LockIn.objects.filter(round=round_id, stars__gt=0, solver__guest__isnull=False)
    first = right.order_by("made_at", "pk").values_list("solver__guest__name", "stars")[:most]
    return tuple(Placed(place, name, stars or 0) for place, (name, stars) in enumerate(first, 1))


def best_solvers(game_id: str, most: int) -> tuple[Placed, ...]:
    scorers = Solver.objects.filter(game=game_id, stars__gt=0, guest__isnull=False)
    best = list(scorers.order_by("-stars", "pk").values_list("guest__name", "stars")[:most])
    places = _places([stars for _, stars in best])
    return tuple(Placed(place, *row) for place, row in zip(places, best, strict=True))


def results_of(game_id: str) -> Results:
    """With every guest's answers, so it is for the table alone."""
    judged = LockInRound.objects.filter(game=game_id, judged=True).order_by("position")
    answers = dict(judged.values_list("pk", "answer"))
    attempts: dict[int, dict[int, Attempt]] = defaultdict(dict)
    for solver, puzzle, answer, stars, hidden, tiles in LockIn.objects.filter(
        round__in=list(answers)
    ).values_list("solver", "round", "answer", "stars", "hidden", "tiles"):
        attempts[solver][puzzle] = Attempt(answer, stars or 0, tiles - hidden, tiles)
    solvers = Solver.objects.filter(game=game_id).order_by("-stars", "pk")
    rows = list(solvers.values_list("pk", Coalesce("guest__name", "name"), "seat", "stars"))
    guests = [
        Result(place, name, seat, stars, [attempts[pk].get(puzzle) for puzzle in answers])
        for place, (pk, name, seat, stars) in zip(_places([r[3] for r in rows]), rows, strict=True)
    ]
    return Results(list(answers.values()), guests)


def _places(best_first: Sequence[int]) -> Iterable[int]:
    """Those who are level share a place."""
    return (best_first.index(stars) + 1 for stars in best_first)
