"""Remove old games and unused pictures: as a command, and every hour while the server runs."""

import logging
import time
from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Game
from games.models.lesson import HOLDS_RESULTS
from games.pictures import unused
from games.rooms.next_game import delete_unused_rooms
from games.rules.state import OVER, Mode, Phase
from puzzles.batches import in_batches, short_write
from puzzles.reports import counted

logger = logging.getLogger(__name__)

DEFAULT_DAYS = 90
MOST_DAYS = 36_500
BATCH = 50  # each game takes a hundred or so moves with it


class Command(BaseCommand):
    help = "Remove games that were left unfinished. The leaderboard and lists' results stay."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            default=DEFAULT_DAYS,
            help="How long a game must have gone without a move (default: %(default)s).",
        )
        parser.add_argument(
            "--finished", action="store_true", help="Remove finished games too, with their guests."
        )
        parser.add_argument("--dry-run", action="store_true", help="Count them, and remove none.")

    def handle(self, *args: Any, days: int, finished: bool, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS}, not {days}.")
        abandoned, kind = _abandoned(days, finished), "game" if finished else "unfinished game"
        count = abandoned.count() if dry_run else _remove(abandoned)
        self.stdout.write(
            f"{'Would remove' if dry_run else 'Removed'} {counted(count, kind)} "
            f"with no move for {counted(days, 'day')}."
        )


def prune_every_hour() -> None:
    while True:
        try:
            if settings.WOF_PRUNE_DAYS:
                _remove(_abandoned(settings.WOF_PRUNE_DAYS))
            else:
                unused.delete_unused()
        except Exception:
            logger.exception("Pruning failed. The next try is in an hour.")
        finally:
            connection.close()
        time.sleep(60 * 60)


def _abandoned(days: int, finished: bool = False) -> QuerySet[Game]:
    last_move = timezone.now() - timedelta(days=days)
    games = Game.objects.filter(moved_at__lt=last_move).exclude(HOLDS_RESULTS)
    # A spinner is quit only when a reset or a change of seats replaces it.
    unfinished = ~Q(phase__in=OVER) | Q(mode=Mode.SPINNER, phase=Phase.QUIT)
    return games if finished else games.filter(unfinished)


def _remove(abandoned: QuerySet[Game]) -> int:
    removed = 0
    for ids in in_batches(list(abandoned.values_list("pk", flat=True)), BATCH):
        with short_write():
            # Asked again under the lock: someone may have come back to a game since.
            locked = abandoned.filter(pk__in=ids).select_for_update()
            still_abandoned = list(locked.values_list("pk", flat=True))
            Game.objects.filter(pk__in=still_abandoned).delete()
        removed += len(still_abandoned)
    delete_unused_rooms()
    unused.delete_unused()
    return removed
