"""Release 1.0.0 stored a list of blocked words as one row, and 1.1.0 folded names less."""

import re
from typing import Any

from django.db import migrations

from games.rules.names import folded


def split_blocked_lists(apps: Any, schema_editor: Any) -> None:
    rows = apps.get_model("games", "BlockedWord").objects
    for row in list(rows.all()):
        words = re.split(r"[,;\r\n\t，；、]", row.word)
        if len(words) == 1:
            continue
        row.delete()
        for word in filter(None, map(str.strip, words)):
            if not (listed := rows.filter(word__iexact=word)):
                rows.create(word=word, anywhere=row.anywhere)
            elif row.anywhere:
                listed.update(anywhere=True)


def fold_guests_names(apps: Any, schema_editor: Any) -> None:
    guests = apps.get_model("games", "Guest").objects
    for pk, name, stored in list(guests.values_list("pk", "name", "folded_name")):
        if folded(name) != stored:
            guests.filter(pk=pk).update(folded_name=folded(name))


class Migration(migrations.Migration):
    dependencies = [("games", "0015_allowed_words")]

    operations = [
        migrations.RunPython(split_blocked_lists, migrations.RunPython.noop),
        migrations.RunPython(fold_guests_names, migrations.RunPython.noop),
    ]
