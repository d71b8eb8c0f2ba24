"""Hide, show again and delete entries, in transactions too short to hold up a game."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from django.db.models import QuerySet

from games.leaderboard import ranks
from games.models import LeaderboardEntry
from games.visitors.blocked_words import admins_blocklist
from puzzles.batches import in_batches, short_write

NAMES_READ_AT_ONCE = 20_000


def set_hidden(entries: QuerySet[LeaderboardEntry], hidden: bool) -> int:
    """How many entries it changed."""
    return _set_hidden(list(entries.filter(hidden=not hidden).values_list("pk", flat=True)), hidden)


def delete(entries: QuerySet[LeaderboardEntry]) -> None:
    for ids in in_batches(list(entries.values_list("pk", flat=True))):
        with short_write():
            _set_hidden(ids, hidden=True)  # which takes them out of the counts
            LeaderboardEntry.objects.filter(pk__in=ids).delete()


def blocked_names(is_blocked: Callable[[str], bool]) -> dict[int, str]:
    """By the id of each listed entry that has one."""
    blocks = cache(is_blocked)
    listed = LeaderboardEntry.objects.filter(hidden=False).values_list("pk", "name")
    return {pk: name for pk, name in listed.iterator(NAMES_READ_AT_ONCE) if blocks(name)}


def hide_names(is_blocked: Callable[[str], bool]) -> int:
    """How many entries it hid."""
    return _set_hidden(list(blocked_names(is_blocked)), hidden=True)


def hidden_seats(names: Mapping[str, Sequence[str]]) -> set[tuple[str, int]]:
    """Given games' names by seat, each game and seat with a hidden entry or an admin's word."""
    if not names:
        return set()
    blocks = admins_blocklist().blocks
    entries = LeaderboardEntry.objects.filter(game_id__in=names, hidden=True)
    return set(entries.values_list("game_id", "seat")) | {
        (game_id, seat)
        for game_id, seated in names.items()
        for seat, name in enumerate(seated)
        if blocks(name)
    }


def _set_hidden(chosen: Sequence[int], hidden: bool) -> int:
    changed = 0
    for ids in in_batches(chosen):
        with short_write():
            batch = LeaderboardEntry.objects.filter(pk__in=ids)
            # Read again under the lock, so that two admins never count one entry twice.
            locked = batch.order_by("pk").select_for_update()
            changing = [entry for entry in locked if entry.hidden != hidden]
            ranks.update_counts(changing, -1 if hidden else +1)
            batch.update(hidden=hidden)
        changed += len(changing)
    return changed
