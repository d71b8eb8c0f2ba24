from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0013_translated_names")]

    operations = [
        migrations.RenameModel("Allowance", "RateLimitCounter"),
        migrations.RemoveField("room", "sequel"),
        migrations.RemoveIndex("game", "games_of_a_browser"),
        migrations.RemoveConstraint("game", "game_has_a_table"),
        migrations.RenameField("game", "table", "owner"),
        migrations.AddIndex(
            "game", models.Index(fields=["owner", "-created_at"], name="games_of_a_browser")
        ),
        migrations.AddConstraint(
            "game", models.CheckConstraint(condition=~models.Q(owner=""), name="game_has_an_owner")
        ),
    ]
