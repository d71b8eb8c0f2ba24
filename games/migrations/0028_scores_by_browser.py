from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0027_grade_stored_answers")]

    operations = [
        migrations.RemoveField("playedpuzzle", "judged"),
        migrations.RemoveField("guestscore", "guest"),
        migrations.RemoveField("answer", "hidden"),
        migrations.RemoveField("answer", "tiles"),
        migrations.AlterField("answer", "text", models.TextField(blank=True, db_default="")),
        migrations.AlterField("answer", "stars", models.PositiveSmallIntegerField(db_default=0)),
        migrations.AlterField(
            "answer",
            "puzzle",
            models.ForeignKey(
                "games.playedpuzzle", models.CASCADE, related_name="answers", db_index=False
            ),
        ),
        migrations.AlterField(
            "answer",
            "person",
            models.ForeignKey("games.guestscore", models.CASCADE, related_name="answers"),
        ),
        migrations.AddConstraint(
            "guestscore",
            models.UniqueConstraint(fields=("game", "browser"), name="one_score_for_a_browser"),
        ),
        migrations.AddConstraint(
            "answer",
            models.UniqueConstraint(fields=("puzzle", "person"), name="one_answer_to_a_puzzle"),
        ),
    ]
