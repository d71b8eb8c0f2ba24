from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    dependencies = [("games", "0022_lists_from_banks")]

    operations = [
        migrations.RemoveField("puzzlelist", "bank"),
        migrations.AlterField(
            "puzzlelist",
            "copy_key",
            models.CharField(default=games.models.game.new_key, max_length=43, unique=True),
        ),
    ]
