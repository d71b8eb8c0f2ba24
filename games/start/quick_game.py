"""Solo's quick game, which the start page and a list's play link offer."""

from collections.abc import Mapping
from dataclasses import replace

from games.play.deck import Source
from games.play.game_setup import GameSetup
from games.rules.solo import SOLO
from games.rules.state import Mode
from puzzles.models import Bank


def is_asked_for(fields: Mapping[str, str]) -> bool:
    return fields.get("rules") == SOLO.name


def made_from(setup: GameSetup) -> GameSetup:
    """Five puzzles from its bank or list, or all that it has if they are fewer."""
    rounds = max(1, count_puzzles(setup.source, SOLO.rounds))
    return replace(
        setup,
        rules=replace(SOLO, rounds=rounds),
        mode=Mode.SOLO,
        setup=setup.setup | {"rules": SOLO.name},
        by_list_owner=False,
    )


def count_puzzles(source: Source | None, most: int | None = None) -> int:
    if isinstance(source, Bank):
        return source.puzzles.filter(is_active=True)[:most].count()
    return len(source.puzzles[:most]) if source else 0
