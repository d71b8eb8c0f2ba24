"""A challenge: the puzzles and spins of a finished game, for others to play."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q

from games.models import Answer, GuestScore, PuzzleSet, Round
from games.play.storage import SavedGame
from games.rules import Phase, Puzzle
from games.rules.names import folded
from games.rules.state import Mode

MOST_SHOWN = 50  # besides a browser's own


class Standing(NamedTuple):
    place: int
    name: str  # empty for a challenger who gave none
    total: int
    stars: list[int]  # puzzle by puzzle
    is_own: bool


def may_be_made_from(game: SavedGame, played: PuzzleSet | None) -> bool:
    """Never from an assignment or a list's daily puzzle, whose words are its owner's to give."""
    is_finished = game.state.mode is Mode.SOLO and game.state.phase is Phase.WON
    return is_finished and not (played and played.puzzle_list_id)


def made_from(game: SavedGame) -> PuzzleSet:
    """A game has one challenge, however often it is asked for."""
    state = game.state
    rounds = Round.objects.filter(game=game.id).values_list(*Puzzle._fields)
    columns = {
        "kind": PuzzleSet.Kind.CHALLENGE,
        "title": game.title,
        "language": state.language.code,
        "deck": [Puzzle(*row) for row in rounds],
        "seed": state.seed,
        "optional_article": state.rules.optional_article,
        "accents_count": state.rules.accents_count,
    }
    return PuzzleSet.objects.get_or_create(challenger_id=game.id, defaults=columns)[0]


def challenger_name(challenge: PuzzleSet) -> str:
    people = GuestScore.objects.filter(game=challenge.challenger_id or "")
    return people.values_list("name", flat=True).first() or ""


def standings(challenge: PuzzleSet, browser: str) -> list[Standing]:
    """Each person's first finished try, the best first. Empty unless this browser has one."""
    games = Q(game__in=challenge.attempts.all()) | Q(game=challenge.challenger_id or "")
    finished = GuestScore.objects.filter(games, game__phase=Phase.WON).order_by("pk")
    if not finished.filter(browser=browser).exists():
        return []
    first_tries: dict[tuple[str | None, str], GuestScore] = {}
    for person in finished:
        first_tries.setdefault((person.browser, folded(person.name)), person)
    ranked = sorted(first_tries.values(), key=lambda person: -person.stars)
    totals = [person.stars for person in ranked]
    shown = [each for n, each in enumerate(ranked) if n < MOST_SHOWN or each.browser == browser]
    stars = defaultdict(list)
    for answer in Answer.objects.filter(person__in=shown).order_by("puzzle__position"):
        stars[answer.person_id].append(answer.stars)
    return [
        Standing(
            totals.index(each.stars) + 1,
            each.name,
            each.stars,
            stars[each.pk],
            is_own=each.browser == browser,
        )
        for each in shown
    ]
