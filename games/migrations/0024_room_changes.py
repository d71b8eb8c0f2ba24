from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0023_lists_without_banks")]

    operations = [
        migrations.RemoveField("game", "changed_guest"),
        migrations.RemoveField("game", "role_changes"),
        migrations.RemoveField("game", "room_changes"),
        migrations.CreateModel(
            name="RoomChanges",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        related_name="room_changes",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("count", models.PositiveIntegerField()),
            ],
            options={"default_permissions": ()},
        ),
    ]
