"""Set a list as an assignment."""

from collections.abc import Collection
from datetime import date

from games.models import PuzzleList, PuzzleSet
from games.play.deck import ListDeck, TooFewPuzzles


def set_assignment(
    saved: PuzzleList,
    name: str,
    last_day: date | None = None,
    only: Collection[str] | None = None,
) -> PuzzleSet:
    """Of the list's puzzles as they are now, or `only` of those with these answers."""
    source = ListDeck.of(saved)
    puzzles = [each for each in source.puzzles if only is None or each.answer in only]
    if not puzzles:
        raise TooFewPuzzles(has=0, needs=1)
    return PuzzleSet.objects.create(
        kind=PuzzleSet.Kind.ASSIGNMENT,
        name=name,
        last_day=last_day,
        puzzle_list=saved,
        title=saved.title,
        language=source.language,
        deck=puzzles,
        optional_article=source.optional_article,
        accents_count=source.accents_count,
    )
