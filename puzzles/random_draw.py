"""Random puzzles, at a cost that does not grow with the bank.

Every puzzle has a fixed random `place` from 0 to 1. A draw reads a window of the puzzles after a
random point, wrapping round at 1, and picks among those. Taking just the next puzzle would favour
the ones after a wide gap; across a window the gaps even out.
"""

from collections.abc import Collection, Sequence

from puzzles import chance
from puzzles.models import Puzzle

WINDOW = 200


def draw(
    bank_id: int, count: int, *, never: Collection[str] = (), lately: Sequence[str] = ()
) -> list[Puzzle]:
    """Up to `count` different puzzles, fewer only when the bank has no more.

    Answers in `never` are left out. Those in `lately`, most recent first, come only when
    nothing else is left, the one played longest ago first.
    """
    avoided = {*never, *lately}
    # Enough that `count` are left even if every avoided answer is among them.
    enough = count + len(avoided)
    window = _window(bank_id, max(WINDOW, enough))
    # The window comes from an index. A big bank's rows lie far apart, so few of them are read.
    sample = Puzzle.with_unpublished.filter(
        pk__in=chance.rng.sample(window, min(enough, len(window)))
    )
    ids = dict(sample.values_list("answer", "pk"))
    fresh = [pk for answer, pk in ids.items() if answer not in avoided]
    chosen = chance.rng.sample(fresh, min(count, len(fresh)))
    if len(chosen) < count:
        oldest_first = reversed(dict.fromkeys(lately))
        stale = [ids[answer] for answer in oldest_first if answer in ids and answer not in never]
        chosen += stale[: count - len(chosen)]
    puzzles = Puzzle.with_unpublished.in_bulk(chosen)
    return [puzzles[pk] for pk in chosen if pk in puzzles]


def _window(bank_id: int, size: int) -> list[int]:
    ring = Puzzle.objects.filter(bank_id=bank_id, is_active=True).order_by("place")
    point = chance.rng.random()
    ids = list(ring.filter(place__gte=point).values_list("pk", flat=True)[:size])
    if len(ids) < size:
        ids += ring.filter(place__lt=point).values_list("pk", flat=True)[: size - len(ids)]
    return ids
