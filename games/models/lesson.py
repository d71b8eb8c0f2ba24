"""Which games hold a list's results. Only the list's owner deletes those: see `games.lessons`."""

from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.models.game import Game, new_key
from games.models.lock_in import Answer, GuestScore, PlayedPuzzle
from games.models.puzzle_list import PuzzleList
from games.models.puzzle_set import PuzzleSet
from games.rules.state import OVER, Phase

REMOVED = "removed"  # the owner of what `set_results_aside` leaves, which no browser can be

IS_ROOM_LESSON = Q(
    Exists(Answer.objects.filter(puzzle__game=OuterRef("pk")).exclude(grade="")),
    Q(room__isnull=False) | Q(owner=REMOVED),
    puzzle_list__isnull=False,
    by_list_owner=True,
    seed="",  # A Solo game has one, and gets a room too if someone watches it.
)
# A subquery, as PostgreSQL cannot lock the rows of an outer join.
HOLDS_RESULTS = IS_ROOM_LESSON | Exists(
    PuzzleSet.objects.filter(pk=OuterRef("puzzle_set"), kind=PuzzleSet.Kind.ASSIGNMENT)
)


def set_results_aside(game_id: str) -> None:
    """Before a game is deleted, move a lesson's answers to a copy of its row.

    The copy has no players or rounds, so nobody can open it. It keeps the lesson's name and date.
    """
    if copy := Game.objects.filter(HOLDS_RESULTS, pk=game_id).first():
        copy.pk, copy.owner, copy.room = new_key(), REMOVED, None
        copy.phase = copy.phase if copy.phase in OVER else Phase.QUIT
        copy.save(force_insert=True)
        for model in (PlayedPuzzle, GuestScore):
            model.objects.filter(game=game_id).update(game=copy)


@receiver(pre_delete, sender=PuzzleList)
def delete_removed_games(instance: PuzzleList, **_: object) -> None:
    """They were kept for the list's results alone."""
    instance.games.filter(owner=REMOVED).delete()
