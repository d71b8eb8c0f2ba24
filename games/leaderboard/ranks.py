"""Count the entries above a score without reading them.

Each list keeps a count of its entries in bands of scores, at several widths, each `FAN` times
the last. "At least 1,234" is then counted as money is: a few narrow bands up to the next round
number, a few wider ones up to the next, and so on. No sum has more than `FAN` rows, however many
entries and different scores there are.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import product
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from games.leaderboard.listings import Listing, Period
from games.models import Board, LeaderboardEntry, Tally

FAN = 32
WIDTHS = tuple(FAN**level for level in range(5))
LAST_BAND = 2**63 - 1

_TABLE = Tally._meta.db_table
_SUM = f"""
    (SELECT COALESCE(SUM(entries), 0) FROM {_TABLE}
     WHERE listing = %s AND width = %s AND band BETWEEN %s AND %s)
"""
# The ORM's upsert can set a column, but not add to it.
_ADD = f"""
    INSERT INTO {_TABLE} (listing, width, band, entries, expires) VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (listing, width, band) DO UPDATE SET entries = {_TABLE}.entries + excluded.entries
"""


class Placing(NamedTuple):
    rank: int  # of all time, over all banks
    board: str
    url: str


def placing(game_id: str) -> Placing | None:
    """Those who share a win have one score, and so one rank."""
    entry = LeaderboardEntry.objects.filter(game_id=game_id, hidden=False).first()
    if entry is None:
        return None
    listing = Listing(entry.board, entry.day)
    return Placing(
        rank=count_above(listing, entry.score) + 1,
        board=str(Board(entry.board).label),
        url=f"{listing.url(entry=entry.pk)}#entry-{entry.pk}",
    )


def count_above(listing: Listing, score: int) -> int:
    """How many of the list's entries scored more."""
    key = listing.key
    parameters: list[str | int] = []
    for width in WIDTHS:
        band = score // width
        last = LAST_BAND if width == WIDTHS[-1] else band - band % FAN + FAN - 1
        parameters += [key, width, band + 1, last]
    with connection.cursor() as cursor:
        cursor.execute("SELECT " + "+".join([_SUM] * len(WIDTHS)), parameters)
        return int(cursor.fetchone()[0])


def count_all(listing: Listing) -> int:
    return count_above(listing, -1)


def update_counts(entries: Iterable[LeaderboardEntry], change: int) -> None:
    """Add (+1) or subtract (-1) entries, in the transaction that saves or hides them."""
    today = timezone.localdate()
    by_origin = defaultdict(list)
    for entry in entries:
        by_origin[entry.board, entry.day, entry.bank_id].append(entry.score)
    changes: defaultdict[tuple[str, date | None], list[int]] = defaultdict(list)
    for (board, day, bank_id), scores in by_origin.items():
        for period, bank in product(Period, {None, bank_id}):
            listing = Listing(board, day, period, bank)
            if listing.expires is None or listing.expires >= today:
                changes[listing.key, listing.expires].extend(scores)
    rows = [
        (key, width, band, number * change, connection.ops.adapt_datefield_value(expires))
        for (key, expires), scores in changes.items()
        for width in WIDTHS
        for band, number in Counter(score // width for score in scores).items()
    ]
    with connection.cursor() as cursor:
        # In one order, so that two transactions never wait for each other's rows.
        cursor.executemany(_ADD, sorted(rows))


def drop_expired() -> None:
    Tally.objects.filter(expires__lt=timezone.localdate()).delete()
