"""Keyset pagination: a page is found from a neighbouring entry, never by an OFFSET."""

from collections.abc import Iterator
from typing import NamedTuple

from games.leaderboard import ranks
from games.leaderboard.listings import Listing
from games.models import LeaderboardEntry

PAGE_SIZE = 20
SHOWN_ABOVE_AN_ENTRY = 4


class Cursor(NamedTuple):
    """A position in a list, still valid after its entry is deleted."""

    score: int
    id: int

    def __str__(self) -> str:
        return f"{self.score}-{self.id}"


class RankedEntry(NamedTuple):
    rank: int
    entry: LeaderboardEntry


class Page(NamedTuple):
    lines: list[RankedEntry]
    earlier: Cursor | None  # the page above ends before this
    later: Cursor | None  # the page below starts at this


def first(listing: Listing) -> Page:
    return _page(listing, list(listing.entries()[: PAGE_SIZE + 1]), at_top=True)


def last(listing: Listing) -> Page:
    upwards = list(listing.entries().reverse()[: PAGE_SIZE + 1])
    return _page(listing, upwards[:PAGE_SIZE][::-1], at_top=len(upwards) <= PAGE_SIZE)


def at(listing: Listing, mark: Cursor, above: int = 0) -> Page:
    """The page that starts so many entries above the mark, or else the one at that end."""
    upwards = _upwards(listing, mark, above + 1)
    if len(upwards) <= above:
        return first(listing)
    entries = upwards[:above][::-1] + _downwards(listing, mark, PAGE_SIZE + 1 - above)
    return _page(listing, entries, at_top=False) if entries else last(listing)


def around(listing: Listing, entry_id: int) -> Page:
    """The first page if it holds the entry, or else one with the entry near its top."""
    entry = LeaderboardEntry.objects.filter(pk=entry_id, board=listing.board, hidden=False).first()
    if entry is None or len(above := _upwards(listing, _cursor(entry), PAGE_SIZE)) < PAGE_SIZE:
        return first(listing)
    above = above[:SHOWN_ABOVE_AN_ENTRY][::-1]
    below = _downwards(listing, _cursor(entry), PAGE_SIZE + 1 - len(above))
    return _page(listing, above + below, at_top=False)


def _page(listing: Listing, entries: list[LeaderboardEntry], *, at_top: bool) -> Page:
    """`entries` has one more than `PAGE_SIZE` if there is a next page."""
    return Page(
        lines=list(_ranked(listing, entries[:PAGE_SIZE])),
        earlier=None if at_top else _cursor(entries[0]),
        later=_cursor(entries[PAGE_SIZE]) if len(entries) > PAGE_SIZE else None,
    )


def _ranked(listing: Listing, entries: list[LeaderboardEntry]) -> Iterator[RankedEntry]:
    if not entries:
        return
    # The top score may be shared with pages above. Every lower one begins on this page.
    scores = [entry.score for entry in entries]
    top_rank = ranks.count_above(listing, scores[0]) + 1
    skipped = ranks.count_above(listing, scores[0] - 1) - scores.count(scores[0])
    for entry in entries:
        place = scores.index(entry.score)
        yield RankedEntry(skipped + place + 1 if place else top_rank, entry)


# Each direction takes two queries, equal scores and then the rest. One query with an OR would
# read through every equal score to find the mark.


def _downwards(listing: Listing, mark: Cursor, limit: int) -> list[LeaderboardEntry]:
    """From the mark on, itself included."""
    entries = listing.entries()
    equal = list(entries.filter(score=mark.score, id__gte=mark.id)[:limit])
    return equal + list(entries.filter(score__lt=mark.score)[: limit - len(equal)])


def _upwards(listing: Listing, mark: Cursor, limit: int) -> list[LeaderboardEntry]:
    """Those above the mark, the nearest first."""
    entries = listing.entries().reverse()
    equal = list(entries.filter(score=mark.score, id__lt=mark.id)[:limit])
    return equal + list(entries.filter(score__gt=mark.score)[: limit - len(equal)])


def _cursor(entry: LeaderboardEntry) -> Cursor:
    return Cursor(entry.score, entry.pk)
