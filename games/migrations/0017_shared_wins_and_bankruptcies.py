import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_split_words_and_fold_names"),
        ("puzzles", "0006_plain_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="leaderboardentry",
            name="seat",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="round",
            name="bankruptcies",
            field=models.JSONField(default=list),
        ),
        migrations.AlterField(
            model_name="leaderboardentry",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.game",
            ),
        ),
        migrations.AddConstraint(
            model_name="leaderboardentry",
            constraint=models.UniqueConstraint(
                fields=("game", "seat"), name="one_entry_for_a_winner"
            ),
        ),
    ]
