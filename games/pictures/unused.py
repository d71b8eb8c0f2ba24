"""Delete the pictures that nothing names.

Lists, decks and rounds copy a picture's key freely, so nothing counts its uses: they are searched.
"""

from collections.abc import Collection, Iterator
from datetime import datetime
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Min, QuerySet, TextField
from django.db.models.functions import Cast
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from games.models import Game, Move, PuzzleList, PuzzleSet, Round
from games.rules import Action
from puzzles.batches import in_batches, short_write
from puzzles.models import Puzzle
from puzzles.pictures.models import KEY, KEY_PREFIX, Picture

BATCH = 20


def keys_of(saved: PuzzleList) -> set[str]:
    """With those that Undo can bring back."""
    return set(KEY.findall(str((saved.rows, saved.undo))))


def delete_after_commit(keys: Collection[str]) -> None:
    """Those of these pictures that nothing else uses."""
    if keys:
        transaction.on_commit(partial(delete_unused, keys))


def delete_unused(among: Collection[str] | None = None) -> int:
    pictures = Picture.objects.filter(kept_until__lte=timezone.now())
    pictures = pictures if among is None else pictures.filter(pk__in=among)
    # Read before their uses, so that a picture that is added meanwhile is not among them.
    unused = set(pictures.values_list("key", flat=True))
    if unused and (oldest := pictures.aggregate(oldest=Min("added_at"))["oldest"]):
        unused.difference_update(_keys_in_use(oldest))
    for keys in in_batches(list(unused), BATCH):
        with short_write():
            Picture.objects.filter(pk__in=keys).delete()
    return len(unused)


@receiver(pre_delete, sender=PuzzleList)
def _delete_with_list(instance: PuzzleList, **_: object) -> None:
    in_sets = _keys_in(PuzzleSet.objects.filter(puzzle_list=instance), "deck")
    delete_after_commit(keys_of(instance).union(in_sets))


def _keys_in_use(since: datetime) -> Iterator[str]:
    """In the order in which keys are copied, so that one that moves on meanwhile is still found."""
    games = Game.objects.filter(moved_at__gte=since)
    yield from _keys_in(Puzzle.with_unpublished.all(), "picture")
    yield from _keys_in(PuzzleList.objects.all(), "rows", "undo")
    yield from _keys_in(PuzzleSet.objects.all(), "deck")
    yield from _keys_in(games, "deck", "bonus_puzzle")
    yield from _keys_in(Round.objects.filter(game__in=games), "picture")
    # Undo brings back the puzzle that a host's own replaced.
    yield from _keys_in(Move.objects.filter(game__in=games, action=Action.CHOOSE), "before")


def _keys_in(rows: QuerySet[Any], *columns: str) -> Iterator[str]:
    for column in columns:
        texts = rows.annotate(text=Cast(column, TextField())).filter(text__contains=KEY_PREFIX)
        for text in texts.order_by().values_list("text", flat=True).iterator(100):
            yield from KEY.findall(text)
