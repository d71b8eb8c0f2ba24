"""Find the start page's settings that would have no effect on the game that it starts."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from games.rules.rulebook import STANDARD_PLAYERS
from games.start.house_rules import FOR_THE_WHEEL, OFF, RANDOM, rule_set_in
from games.start.seats import SEATS
from puzzles.text import visible_line


def unused_settings(fields: Mapping[str, str]) -> dict[str, str]:
    """The reason for each, by field name. `fields` are as they were sent, and may be invalid."""
    reasons = [*_solo_reasons(fields), *_seat_reasons(fields), *_rule_reasons(fields)]
    return {name: reason for name, reason in reasons if fields.get(name, "").strip()}


def _solo_reasons(fields: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    if "solo" not in fields:
        return
    yield "players", _("Play solo is always you against two computers.")
    yield "hosted", _("Play solo has no host.")
    yield "seat1", _("In a solo game this seat is yours, not a computer's.")
    for seat in SEATS[1:STANDARD_PLAYERS]:
        if not fields.get(f"seat{seat}"):
            yield f"player{seat}", _("In a solo game a computer takes this player's seat.")


def _seat_reasons(fields: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    if "solo" in fields:
        count, no_seat = STANDARD_PLAYERS, _("A solo game has only three seats.")
    else:
        count = {str(n): n for n in SEATS}.get(fields.get("players", ""), STANDARD_PLAYERS)
        no_seat = _("This seat is not in the game. Choose more players above.")
    for seat in SEATS:
        if seat > count:
            yield f"player{seat}", no_seat
            yield f"seat{seat}", no_seat
        elif not visible_line(fields.get(f"player{seat}", "")):
            yield f"player{seat}", _("A name needs a character that can be seen.")


def _rule_reasons(fields: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    rules, wheel = rule_set_in(fields), fields.get("wheel")
    if wheel != RANDOM and (wheel or rules.wheels):
        yield "wedges", _("Show's wheels have 24 wedges. For fewer, choose a random wheel.")
    if fields.get("bonus") == OFF and fields.get("clock") != OFF:
        yield (
            "clock",
            _("There is no bonus round to time. Switch it on, or leave the clock as usual."),
        )
    if not rules.has_toss_ups:
        yield "pace", _("These rules have no toss-ups. Choose Prime Time or Quickfire.")
    if not rules.everyone_answers:
        yield "runs_itself", _("Only Everyone answers can run by itself.")
    if rules.for_children:
        for name in FOR_THE_WHEEL:
            if fields.get(name) not in (OFF, "0"):
                yield name, _("Little ones has its own wheel of points, and no bonus round.")
    if rules.only_toss_ups:
        reason = (
            _("Everyone answers has its own wheel, no turns and no bonus round.")
            if rules.everyone_answers
            else _("Quickfire is toss-ups alone, with no wheel and no bonus round.")
        )
        for name in FOR_THE_WHEEL:
            if fields.get(name) not in (OFF, "0") or name == "vowel_price":
                yield name, reason
