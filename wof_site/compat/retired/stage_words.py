"""The stage's English pieces, from before it spoke in whole sentences."""

from collections.abc import Sequence

from games.rules import Action
from games.rules.wedges import Kind
from games.stage.wedge_looks import LOOKS

WEDGE_NAMES = {kind: look.name for kind, look in LOOKS.items() if look.name}
TOKEN_LINES = {kind: LOOKS[kind].on_pickup for kind in (Kind.WILD, Kind.MILLION)}
TURN_CHOICES = {
    Action.SPIN: "spin",
    Action.CALL: "call a consonant",
    Action.BUY: "buy a vowel",
    Action.WILD: "play the Wild",
}


def listed(things: Sequence[str]) -> str:
    """As in "A, B or C"."""
    return " or ".join(filter(None, [", ".join(things[:-1]), things[-1]]))
