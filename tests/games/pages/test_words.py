"""Nothing on the stage is silent: each event and each wedge has its words."""

from dataclasses import dataclass, fields

import pytest
from django.conf import settings

from games.rules import events
from games.rules.wedges import TOKENS, WEDGE_RULES, Kind
from games.stage.commentary import commentary
from games.stage.wedge_looks import LOOKS
from tests.games.rules.table import Table

SAMPLES = {int: 1, bool: True, str: "T"}
SAID_BY_THE_PROMPT = {events.GameWon, events.GameQuit, events.Paused}
SHOWN_BY_AMOUNT = {Kind.DOLLARS, Kind.ENVELOPE}


@pytest.mark.parametrize(
    "event", [e for e in events.EVENTS.values() if e not in SAID_BY_THE_PROMPT]
)
def test_every_event_has_a_whole_sentence(event):
    values = {f.name: Kind.GIFT if f.name == "kind" else SAMPLES[f.type] for f in fields(event)}
    said = commentary([event(**values)], Table().view)
    assert said[0].isupper()
    assert said[-1] in ".!"


def test_an_event_with_no_sentence_is_an_error():
    @dataclass(frozen=True)
    class Sneezed:
        seat: int

    with pytest.raises(NotImplementedError, match="Sneezed"):
        commentary([Sneezed(0)], Table().view)


@pytest.mark.parametrize("kind", Kind)
def test_every_wedge_has_its_rule_its_name_and_its_paint(kind):
    look, styles = LOOKS[kind], (settings.ASSETS_DIR / "static/css/wheel.css").read_text()
    assert kind in WEDGE_RULES
    assert bool(look.on_pickup) == (kind in TOKENS)
    assert kind in SHOWN_BY_AMOUNT or (look.name and f".{look.paint} {{ --paint" in styles)
