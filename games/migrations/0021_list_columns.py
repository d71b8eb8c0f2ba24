import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0020_owners_of_rooms")]

    operations = [
        migrations.AlterModelOptions(
            "puzzlelist", {"verbose_name": "pasted list", "verbose_name_plural": "pasted lists"}
        ),
        migrations.AlterField(
            "puzzlelist",
            "bank",
            models.OneToOneField("puzzles.bank", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.AlterField(
            "puzzlelist",
            "changed_at",
            models.DateTimeField("changed", default=django.utils.timezone.now),
        ),
        migrations.RenameField("puzzlelist", "undo_rows", "undo"),
        migrations.AddField(
            "puzzlelist", "title", models.CharField("name", max_length=80, default="")
        ),
        migrations.AddField("puzzlelist", "copy_key", models.CharField(max_length=43, null=True)),
        migrations.AddField(
            "puzzlelist", "puzzle_count", models.PositiveIntegerField("puzzles", default=0)
        ),
        migrations.AddField(
            "puzzlelist", "last_press", models.CharField(max_length=24, default="")
        ),
        migrations.AddField(
            "game",
            "puzzle_list",
            models.ForeignKey("games.puzzlelist", models.SET_NULL, null=True, related_name="games"),
        ),
        migrations.AddField("game", "by_list_owner", models.BooleanField(default=False)),
        migrations.CreateModel(
            "ListBookmark",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(db_index=True, max_length=64)),
                (
                    "puzzle_list",
                    models.ForeignKey("games.puzzlelist", models.CASCADE, related_name="bookmarks"),
                ),
            ],
            options={"default_permissions": ()},
        ),
    ]
