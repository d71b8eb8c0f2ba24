"""The daily puzzle: of a built-in bank, or of a list whose owner has switched one on.

A day's puzzle is drawn when it is first asked for, so nothing can tell what tomorrow's will be.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, PuzzleList, PuzzleSet
from games.play.deck import ListDeck
from games.rules import Puzzle
from games.rules.state import CHANCES, OVER, stars_after
from puzzles import chance
from puzzles.models import Bank, BuiltinBankVersion

BANKS = {"en": "general", "es": "spanish", "fr": "french", "de": "german"}
DAYS = PuzzleSet.objects.filter(kind=PuzzleSet.Kind.DAILY)


class Share(NamedTuple):
    """Of a day's players, those who got so many stars."""

    stars: int
    players: int
    percent: int


def of_the_site(language: str) -> PuzzleSet | None:
    """Today's, in English if the language has no bank. None if that is gone too."""
    days = DAYS.filter(puzzle_list=None, language=language)
    if today := _today(days):
        return today
    shipped = BuiltinBankVersion.objects.filter(slug=BANKS.get(language, "")).values("bank")
    banks = Bank.objects.public().not_empty().filter(pk__in=shipped, language=language)
    if not (bank := banks.first()):
        return None if language == "en" else of_the_site("en")
    rows = bank.puzzles.filter(is_active=True).order_by("pk").values_list(*Puzzle._fields)
    fresh = _not_yet_used([Puzzle(*row) for row in rows], days)
    return _add_today(days, chance.rng.choice(fresh), language=language)


def of_a_list(saved: PuzzleList) -> PuzzleSet | None:
    """Today's: the next in the list's order. A day on which nobody comes uses none up."""
    days = DAYS.filter(puzzle_list=saved)
    if today := _today(days):
        return today
    source = ListDeck.of(saved)
    if not source.puzzles:
        return None
    return _add_today(
        days,
        _not_yet_used(source.puzzles, days)[0],
        puzzle_list=saved,
        title=saved.title,
        language=source.language,
        optional_article=source.optional_article,
        accents_count=source.accents_count,
    )


def count_player(key: str, stars: int) -> None:
    """Inside the move's transaction. The page then reads one row, however many have played."""
    day = PuzzleSet.objects.filter(pk=key)
    for tally in day.select_for_update(no_key=True).values_list("tally", flat=True):
        day.update(tally=tally | {str(stars): tally.get(str(stars), 0) + 1})


def shares(day: PuzzleSet) -> list[Share]:
    """From the most stars to none. Empty until somebody has finished."""
    if not (total := sum(day.tally.values())):
        return []
    possible = [*map(stars_after, range(CHANCES + 1)), 0]
    counts = ((stars, day.tally.get(str(stars), 0)) for stars in possible)
    return [Share(stars, count, round(100 * count / total)) for stars, count in counts]


def streak(browser: str, day: PuzzleSet) -> int:
    """Days in a row that were solved, up to this one, or the one before while this is open."""
    games = Game.objects.filter(
        owner=browser, puzzle_set__kind=day.kind, puzzle_set__puzzle_list=day.puzzle_list_id
    )
    played = games.values_list("puzzle_set__last_day", "players__total", "phase")
    solved = {when for when, stars, _ in played if stars}
    ended = {when for when, _, phase in played if phase in OVER}
    last: date = day.last_day or timezone.localdate()
    if last not in ended:
        last -= timedelta(days=1)
    return next(n for n in range(len(solved) + 1) if last - timedelta(days=n) not in solved)


def _today(days: QuerySet[PuzzleSet]) -> PuzzleSet | None:
    return next(iter(days.filter(last_day=timezone.localdate())), None)


def _add_today(days: QuerySet[PuzzleSet], puzzle: Puzzle, **columns: Any) -> PuzzleSet:
    """Of two visitors who draw at once, both get the first one's."""
    columns |= {"kind": PuzzleSet.Kind.DAILY, "deck": [puzzle]}
    return days.get_or_create(last_day=timezone.localdate(), defaults=columns)[0]


def _not_yet_used(puzzles: Sequence[Puzzle], days: QuerySet[PuzzleSet]) -> list[Puzzle]:
    """Since the last time that all of them were used up."""
    answers = {puzzle.answer for puzzle in puzzles}
    left = set(answers)
    for (row,) in days.order_by("last_day").values_list("deck", flat=True):
        left.discard(Puzzle(*row).answer)
        left = left or set(answers)
    return [puzzle for puzzle in puzzles if puzzle.answer in left]
