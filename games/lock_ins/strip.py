"""The strip about the guests: who moves for a team, how many have locked in, and who had it."""

import time
from typing import Any

from django.utils.safestring import SafeString

from games.lock_ins.summary import Along, along_of
from games.play.storage import SavedGame
from games.stage.partials import partial, render


def strip_parts(game: SavedGame) -> dict[str, SafeString]:
    """The same for every screen. A game with no room has none, and its page has empty places."""
    if not (along := along_of(game)):
        return {}
    mover = along.mover
    left = mover and mover.until and f"{max(0, mover.until - time.time()):.1f}"
    # Without the time, the strip is rendered once for a turn, and a page leaves it in place.
    timeless = along._replace(
        mover=mover and mover._replace(until=None), guests=along.guests > 0, worth=0
    )
    return {
        "along_cue": render("lock_ins/cue.html", along=along, left=left),
        "along_styles": _styles(),
        "along": _strip(timeless, game.state.player.name if mover else "", game.state.turn),
    }


@partial("lock_ins/styles.html", has_words=False)
def _styles() -> dict[str, Any]:
    return {}


@partial("lock_ins/strip.html")
def _strip(along: Along, team: str, seat: int) -> dict[str, Any]:
    return {"along": along, "team": team, "seat": seat}
