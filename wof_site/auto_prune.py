"""Runs `wof prune` from the server, at its start and every hour, if WOF_PRUNE_DAYS is set."""

import logging
import time
from io import StringIO
from threading import Thread

from django.conf import settings
from django.core.management import call_command
from django.db import connection

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 60 * 60


def start() -> None:
    if settings.WOF_PRUNE_DAYS:
        Thread(target=_run, name="prune", daemon=True).start()


def _run() -> None:
    while True:
        try:
            call_command("prune", days=settings.WOF_PRUNE_DAYS, stdout=StringIO())
        except Exception:
            logger.exception("Abandoned games could not be removed. The next try is in an hour.")
        finally:
            connection.close()
        time.sleep(PAUSE_SECONDS)
