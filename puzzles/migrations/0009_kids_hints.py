"""Sites that already have the Kids bank get its hints, wherever an admin has written none."""

import json
from pathlib import Path

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

KIDS = Path(__file__).parents[1] / "builtin" / "kids.json"


def add_hints(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    shipped = json.loads(KIDS.read_bytes())
    hints = {puzzle["answer"]: puzzle["hint"] for puzzle in shipped["puzzles"]}
    versions = apps.get_model("puzzles", "BuiltinBankVersion").objects.using(alias)
    kids = versions.filter(slug="kids", bank__language=shipped["language"]).values("bank")
    puzzles = apps.get_model("puzzles", "Puzzle")._base_manager.using(alias)
    unhinted = list(puzzles.filter(bank__in=kids, answer__in=hints, hint=""))
    for puzzle in unhinted:
        puzzle.hint = hints[puzzle.answer]
    puzzles.bulk_update(unhinted, ["hint"])


class Migration(migrations.Migration):
    dependencies = (("puzzles", "0008_pictures"),)

    operations = (migrations.RunPython(add_hints, migrations.RunPython.noop),)
