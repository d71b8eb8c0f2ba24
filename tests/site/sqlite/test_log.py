import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from django.db import connection, transaction

from games.models import BlockedWord
from wof_site.database import LOG_BYTES

pytestmark = pytest.mark.django_db(transaction=True)


def pragma(name):
    return connection.cursor().execute(f"PRAGMA {name}").fetchone()[0]


def write_megabytes(count):
    for number in range(count * 4):
        with transaction.atomic():
            BlockedWord.objects.bulk_create([BlockedWord(word=f"{number}" + "x" * 125_000)])


def test_a_commit_is_on_the_disk_before_it_is_answered():
    assert (pragma("journal_mode"), pragma("synchronous"), pragma("fullfsync")) == ("wal", 2, 1)


def test_the_log_stays_short():
    write_megabytes(15)
    assert Path(f"{connection.settings_dict['NAME']}-wal").stat().st_size < LOG_BYTES * 1.2
    assert (BlockedWord.objects.count(), pragma("integrity_check")) == (60, "ok")


def test_nobody_can_write_during_a_checkpoint(monkeypatch):
    connect, could_write = sqlite3.connect, []

    def connect_for_a_checkpoint(path):
        could_write.append(False)
        with closing(connect(path, timeout=0)) as rival, suppress(sqlite3.OperationalError):
            rival.execute("BEGIN IMMEDIATE")
            could_write[-1] = True
        return connect(path)

    assert pragma("wal_autocheckpoint") == 0
    monkeypatch.setattr(sqlite3, "connect", connect_for_a_checkpoint)
    write_megabytes(6)
    assert set(could_write) == {False}
