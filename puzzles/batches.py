"""Long writes, cut into transactions so short that running games do not notice them."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection, transaction

Item = TypeVar("Item")
BATCH = 400


def in_batches(items: Sequence[Item], size: int = BATCH) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


@contextmanager
def short_write() -> Iterator[None]:
    """A transaction, then a pause as long.

    SQLite has one write lock and no queue for it: a waiting move only tries again now and then,
    so it must find the lock free much of the time.
    """
    with transaction.atomic():
        started = time.monotonic()
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(time.monotonic() - started)
