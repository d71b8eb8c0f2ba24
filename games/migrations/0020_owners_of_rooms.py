from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Coalesce


def give_owners(apps: Any, schema_editor: Any) -> None:
    """The table of a room's current game, or else of its latest."""
    games = apps.get_model("games", "Game").objects
    current = games.filter(pk=OuterRef("game")).values("owner")
    latest = games.filter(room=OuterRef("pk")).order_by("-created_at").values("owner")[:1]
    owner = Coalesce(Subquery(current), Subquery(latest), Value(""))
    apps.get_model("games", "Room").objects.update(owner=owner)


class Migration(migrations.Migration):
    dependencies = [("games", "0019_rooms_beside_games")]

    operations = [migrations.RunPython(give_owners, migrations.RunPython.noop)]
