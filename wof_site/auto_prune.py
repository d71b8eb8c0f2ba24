"""Deletes unused pictures at the server's start and every hour, and with WOF_PRUNE_DAYS games."""

import logging
import time
from io import StringIO
from threading import Thread

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from games.pictures.unused import delete_unused

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 60 * 60


def start() -> None:
    Thread(target=_run, name="prune", daemon=True).start()


def _run() -> None:
    while True:
        try:
            if settings.WOF_PRUNE_DAYS:
                call_command("prune", days=settings.WOF_PRUNE_DAYS, stdout=StringIO())
            else:
                delete_unused()
        except Exception:
            logger.exception("Pruning failed. The next try is in an hour.")
        finally:
            connection.close()
        time.sleep(PAUSE_SECONDS)
