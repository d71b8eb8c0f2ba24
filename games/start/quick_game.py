"""Solo's quick game, which the start page and a list's play link offer."""

from collections.abc import Mapping
from dataclasses import replace

from games.play.deck import ListDeck
from games.play.game_setup import GameSetup
from games.rules.solo import SOLO
from games.rules.state import Mode

FIELDS = ("bank", "list", "player1", "face1", "interface", "look", "ticket")


def is_asked_for(fields: Mapping[str, str]) -> bool:
    return fields.get("rules") == SOLO.name


def own_fields(fields: Mapping[str, str]) -> dict[str, str]:
    """Those of a table's that mean something for one player."""
    return {name: fields[name] for name in FIELDS if name in fields}


def for_the_first_player(table: GameSetup) -> GameSetup:
    """Five puzzles from the table's bank or list, or all that it has if they are fewer."""
    source = table.source
    if isinstance(source, ListDeck):
        has = len(source.puzzles)
    else:
        has = source.puzzles.filter(is_active=True)[: SOLO.rounds].count() if source else 0
    return GameSetup(
        table.players[:1],
        replace(SOLO, rounds=max(1, min(has, SOLO.rounds))),
        source,
        Mode.SOLO,
        table.setup | {"rules": SOLO.name},
        title=table.title,
        interface=table.interface,
        look=table.look,
    )
