"""How fast one browser may play in one game. The limits are for scripts: no person meets them.

Each worker counts in its own memory, so that neither a move nor its refusal costs a query.
Addresses play no part, so a school behind one is not limited as a whole.
"""

import time
from collections import Counter

from django.utils.translation import gettext_lazy as _

from games.rules import Move
from games.visitors.browsers import Visitor

WINDOW = 600  # seconds
TOO_FAST = _("That is more than anyone can play. Wait ten minutes, and carry on.")


class MoveLimit:
    def __init__(self, times: int) -> None:
        self.times = times
        self._used: Counter[int] = Counter()
        self._since = time.monotonic()

    def take(self, visitor: Visitor, game_id: str) -> bool:
        """Threads may lose a count between them, which is cheaper than a lock."""
        if time.monotonic() - self._since >= WINDOW:
            self._used, self._since = Counter(), time.monotonic()
        # Either is enough to make a move, so each is counted.
        keys = [hash((game_id, who)) for who in (visitor.browser, visitor.desk_key) if who]
        self._used.update(keys)
        return all(self._used[key] <= self.times for key in keys)


MOVES = MoveLimit(2000)
ANSWERS = MoveLimit(200)  # of those moves, the ones that carry an answer
LOCK_INS = MoveLimit(200)


def may_move(visitor: Visitor, game_id: str, move: Move) -> bool:
    return MOVES.take(visitor, game_id) and (not move.answer or ANSWERS.take(visitor, game_id))
