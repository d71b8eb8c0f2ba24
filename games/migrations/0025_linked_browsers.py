import django.utils.timezone
import games.models.game
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0024_room_changes"),
    ]

    operations = [
        migrations.CreateModel(
            name="LinkedBrowser",
            fields=[
                ("browser", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "group",
                    models.CharField(
                        db_index=True, default=games.models.game.new_key, max_length=24
                    ),
                ),
                (
                    "key",
                    models.CharField(default=games.models.game.new_key, max_length=24, unique=True),
                ),
                ("linked_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
