"""Fills in, for the games that release 1.0.0 stored, what it left to be worked out."""

from typing import Any

from django.db import migrations
from django.db.models import Q


def flag(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("games", "Player").objects
    for seat in range(6):
        players.filter(seat=seat, name=f"Player {seat + 1}").update(unnamed=True)
    # Another game has taken the place of these, so their ends cannot be undone.
    replaced = Q(room__sequel__isnull=False) | Q(mode="spinner", phase="quit")
    apps.get_model("games", "Game").objects.filter(replaced).update(undoable=0)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_corrections_and_prizes")]

    operations = [migrations.RunPython(flag, migrations.RunPython.noop)]
