"""A room outlives its games, and a phone in a seat becomes one of its guests."""

from typing import Any

import django.utils.timezone
from django.db import migrations, models
from django.db.models import CASCADE, SET_NULL

import games.models.game
from games.rules.names import folded

KEPT = ("code", "code_shown_at", "locked", "carry_key")


def join_rooms_up(apps: Any, schema_editor: Any) -> None:
    """Release 1.0.0 had a room for each game, which named its sequel."""
    Game, Room = apps.get_model("games", "Game"), apps.get_model("games", "LastingRoom")
    old = {room.game_id: room for room in apps.get_model("games", "Room").objects.all()}
    played: dict[str, list[str]] = {}
    for game_id in old:
        last, seen = game_id, {game_id}
        while (sequel := old[last].sequel_id) in old and sequel not in seen:
            last = sequel
            seen.add(last)
        played.setdefault(last, []).append(game_id)
    for last, game_ids in played.items():
        Room.objects.create(
            id=last,
            game_id=last,
            sequel_id=last if len(game_ids) > 1 else None,
            **{name: getattr(old[last], name) for name in KEPT},
        )
        for game_id in game_ids:
            Game.objects.filter(pk=game_id).update(room_id=last)
    _seat_guests(apps)
    # PostgreSQL alters no table while checks of its rows are pending.
    schema_editor.connection.check_constraints()


def _seat_guests(apps: Any) -> None:
    Guest, Room = apps.get_model("games", "Guest"), apps.get_model("games", "LastingRoom")
    seated = apps.get_model("games", "Player").objects.exclude(holder="").select_related("game")
    for player in list(seated):
        game = player.game
        if not game.room_id:
            game.room_id = Room.objects.get_or_create(id=game.pk, game_id=game.pk)[0].pk
            game.save(update_fields=["room"])
        Guest.objects.get_or_create(
            room_id=game.room_id,
            browser=player.holder,
            defaults={"name": player.name, "folded_name": folded(player.name), "seat": player.seat},
        )
        if not player.unnamed and not game.setup.get(f"player{player.seat + 1}"):
            player.named_by = player.holder
            player.save(update_fields=["named_by"])


def keep_current_rooms(apps: Any, schema_editor: Any) -> None:
    for room in apps.get_model("games", "LastingRoom").objects.exclude(game=None):
        columns = {name: getattr(room, name) for name in KEPT}
        apps.get_model("games", "Room").objects.create(game_id=room.game_id, **columns)
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0008_toss_ups")]

    operations = [
        migrations.AlterField(
            "room",
            "game",
            models.OneToOneField(
                "games.game", CASCADE, primary_key=True, related_name="+", serialize=False
            ),
        ),
        migrations.CreateModel(
            name="LastingRoom",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.game.new_key,
                        editable=False,
                        max_length=24,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.OneToOneField("games.game", SET_NULL, null=True, related_name="+")),
                ("code", models.CharField(blank=True, max_length=8, null=True, unique=True)),
                ("code_shown_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("locked", models.BooleanField(default=False)),
                ("made_up_names", models.BooleanField(default=False)),
                ("carry_key", models.CharField(default=games.models.game.new_key, max_length=24)),
                ("sequel", models.ForeignKey("games.game", SET_NULL, null=True, related_name="+")),
            ],
            options={"default_permissions": ()},
        ),
        migrations.CreateModel(
            name="Guest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        "games.lastingroom", CASCADE, db_index=False, related_name="guests"
                    ),
                ),
                ("name", models.CharField(max_length=20)),
                ("folded_name", models.TextField(default="")),
                ("browser", models.CharField(max_length=64)),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("claimed_by", models.CharField(blank=True, default="", max_length=64)),
            ],
            options={
                "default_permissions": (),
                "ordering": ("id",),
                "indexes": [
                    models.Index(fields=["room", "folded_name"], name="guests_by_name"),
                    models.Index(fields=["room", "seat"], name="guests_by_seat"),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("room", "browser"), name="one_guest_to_a_browser"
                    )
                ],
            },
        ),
        migrations.AddField(
            "game",
            "room",
            models.ForeignKey("games.lastingroom", SET_NULL, null=True, related_name="games"),
        ),
        migrations.AddField("game", "teams", models.BooleanField(default=False)),
        migrations.AddField("game", "role_changes", models.PositiveIntegerField(default=0)),
        migrations.AddField("game", "changed_guest", models.PositiveBigIntegerField(default=0)),
        migrations.AddField(
            "player", "named_by", models.CharField(blank=True, default="", max_length=64)
        ),
        migrations.RunPython(join_rooms_up, keep_current_rooms),
        migrations.DeleteModel("Room"),
        migrations.RenameModel("LastingRoom", "Room"),
    ]
