"""Brings stored games up to date, so that nothing need be mended as it is read."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Q, Subquery

WEDGE = ("kind", "dollars", "worth", "prize")
TOKEN = ("kind", "worth", "prize", "lasting")


def seat_the_winners(apps: Any, schema_editor: Any) -> None:
    """A finished game's turn rests with its winner."""
    turn = apps.get_model("games", "Game").objects.filter(pk=OuterRef("game")).values("turn")
    entries = apps.get_model("games", "LeaderboardEntry").objects
    entries.filter(game__isnull=False).update(seat=Subquery(turn))


def store_as_arrays(apps: Any, schema_editor: Any) -> None:
    """Prizes and the wedges of an own wheel were objects, unlike every other token and wedge."""
    games, rounds, moves = (apps.get_model("games", n).objects for n in ("Game", "Round", "Move"))
    for pk, rules in list(
        games.filter(rules__own_wheel__0__isnull=False).values_list("pk", "rules")
    ):
        games.filter(pk=pk).update(rules=rules | {"own_wheel": _arrays(rules["own_wheel"], WEDGE)})
    for pk, prizes in list(rounds.filter(prizes__0__isnull=False).values_list("pk", "prizes")):
        rounds.filter(pk=pk).update(prizes=_arrays(prizes, TOKEN))
    with_wheel = Q(before__game__rules__own_wheel__0__isnull=False)
    changed = moves.filter(with_wheel | Q(before__round__prizes__0__isnull=False))
    for pk, before in list(changed.values_list("pk", "before")):
        if wheel := before["game"].get("rules", {}).get("own_wheel"):
            before["game"]["rules"]["own_wheel"] = _arrays(wheel, WEDGE)
        if prizes := before["round"].get("prizes"):
            before["round"]["prizes"] = _arrays(prizes, TOKEN)
        moves.filter(pk=pk).update(before=before)


def note_prizes(apps: Any, schema_editor: Any) -> None:
    """Release 1.0.0 stored no prizes. With no host, they are what a total gained beyond a score."""
    rounds = apps.get_model("games", "Round").objects
    shows = rounds.filter(game__mode="hot_seat", game__rules__name="show")
    columns = ("pk", "position", "kind", "solver", "prizes", "toss_up", "scores", "totals")
    found = []
    before: list[int] = []
    in_order = shows.order_by("game_id", "position")
    for row in in_order.values_list(*columns, "game__rules", named=True).iterator():
        if row.solver is not None and row.kind != "bonus" and not (row.prizes or row.toss_up):
            gained = row.totals[row.solver] - (before[row.solver] if row.position > 1 else 0)
            if gained > max(row.scores[row.solver], row.game__rules.get("minimum", 0)):
                found.append((row.pk, gained - row.scores[row.solver]))
        before = row.totals
    for pk, worth in found:
        rounds.filter(pk=pk).update(prizes=[["prize", worth, "", False]])


def _arrays(items: list[Any], names: tuple[str, ...]) -> list[Any]:
    return [[item[name] for name in names] if isinstance(item, dict) else item for item in items]


class Migration(migrations.Migration):
    dependencies = [("games", "0017_shared_wins_and_bankruptcies")]

    operations = [
        migrations.RunPython(seat_the_winners, migrations.RunPython.noop),
        migrations.RunPython(store_as_arrays, migrations.RunPython.noop),
        migrations.RunPython(note_prizes, migrations.RunPython.noop),
    ]
