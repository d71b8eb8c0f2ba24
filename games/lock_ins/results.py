"""Read who had which puzzle, and who has how many stars."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import F

from games.lock_ins.attendance import still_there
from games.models import Answer, Grade, GuestScore, PlayedPuzzle
from games.play.storage import SavedGame
from games.rules.stars import tiles_of
from games.visitors.blocked_words import public_check


class Placed(NamedTuple):
    place: int
    name: str
    stars: int


class Ranking(NamedTuple):
    named: tuple[Placed, ...] = ()
    more: int = 0  # who are level with the last one named
    currency: str = ""  # in Everyone answers, whose guests go by their scores and not their stars


class Graded(NamedTuple):
    grade: Grade
    text: str  # empty if the answer was spoken
    stars: int
    showing: int
    tiles: int
    won: int = 0


class Result(NamedTuple):
    place: int | None
    name: str
    team: str  # empty for the audience
    stars: int
    answers: list[Graded | None]  # by puzzle, and None where they were not there
    score: int = 0

    @property
    def right(self) -> int:
        return sum(bool(each and each.stars) for each in self.answers)

    @property
    def played(self) -> int:
        return sum(map(bool, self.answers))


class Results(NamedTuple):
    puzzles: list[str]  # the answers of those that were judged, in order
    guests: list[Result]
    currency: str = ""  # as a ranking's

    @property
    def had_it(self) -> list[tuple[int, int]]:
        """By puzzle, how many were right, of how many who were there."""
        columns = zip(*(guest.answers for guest in self.guests), strict=True)
        there = ([each for each in column if each] for column in columns)
        return [(sum(bool(each.stars) for each in column), len(column)) for column in there]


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
    column, currency = _ranked_by(game)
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


def results_of(game: SavedGame) -> Results:
    """Of a finished game. It has everyone's answers, so it is for the table alone."""
    game_id, (column, currency) = game.id, _ranked_by(game)
    puzzles = PlayedPuzzle.objects.filter(game=game_id).order_by("position", "pk")
    words = dict(puzzles.values_list("pk", "answer"))
    tiles = {pk: tiles_of(word).total for pk, word in words.items()}
    rows = Answer.objects.filter(puzzle__game=game_id).exclude(grade="")
    answers: dict[int, dict[int, Graded]] = defaultdict(dict)
    for person, puzzle, grade, text, stars, showing, ruled_right, won in rows.values_list(
        "person", "puzzle", "grade", "text", "stars", "showing", "ruled_right_on", "won"
    ):
        counted = "" if stars and ruled_right else text
        answers[person][puzzle] = Graded(Grade(grade), counted, stars, showing, tiles[puzzle], won)
    judged = [pk for pk in words if any(pk in own for own in answers.values())]
    scores = GuestScore.objects.filter(game=game_id).order_by(f"-{column}", "pk")
    listed = scores.annotate(ranked=F(column)).values_list("pk", "name", "team", "stars", "ranked")
    people = [row for row in listed if row[0] in answers]
    place = places(score for *_, score in people)
    guests = [
        Result(place.get(score), name, team, stars, list(map(answers[pk].get, judged)), score)
        for pk, name, team, stars, score in people
    ]
    return Results([words[pk] for pk in judged], guests, currency)


def _ranked_by(game: SavedGame) -> tuple[str, str]:
    """The column of `GuestScore`, and its currency if it has one."""
    rules = game.state.rules
    return ("score", rules.currency) if rules.everyone_answers else ("stars", "")
