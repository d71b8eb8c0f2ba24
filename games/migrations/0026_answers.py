from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0025_linked_browsers")]

    operations = [
        migrations.RemoveConstraint("solver", "one_solver_for_a_guest"),
        migrations.RemoveConstraint("lockin", "one_lock_in_a_round"),
        migrations.RenameModel("LockInRound", "PlayedPuzzle"),
        migrations.RenameModel("Solver", "GuestScore"),
        migrations.RenameModel("LockIn", "Answer"),
        migrations.AddField(
            "playedpuzzle", "most_showing", models.PositiveSmallIntegerField(default=0)
        ),
        migrations.AddField("playedpuzzle", "given_away", models.BooleanField(default=False)),
        migrations.AddField(
            "guestscore", "browser", models.CharField(blank=True, max_length=64, null=True)
        ),
        migrations.AddField(
            "guestscore", "team", models.CharField(blank=True, db_default="", max_length=20)
        ),
        migrations.AddField("guestscore", "left_early", models.BooleanField(db_default=False)),
        migrations.RenameField("answer", "round", "puzzle"),
        migrations.RenameField("answer", "solver", "person"),
        migrations.RenameField("answer", "answer", "text"),
        migrations.AlterField("answer", "made_at", models.DateTimeField(null=True)),
        # With defaults, their removal can be reversed.
        migrations.AlterField("answer", "hidden", models.PositiveSmallIntegerField(default=0)),
        migrations.AlterField("answer", "tiles", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("answer", "locked_in", models.BooleanField(db_default=False)),
        migrations.AddField("answer", "showing", models.PositiveSmallIntegerField(db_default=0)),
        migrations.AddField("answer", "ruled_right_on", models.PositiveIntegerField(null=True)),
        migrations.AddField("answer", "ruled_wrong_on", models.PositiveIntegerField(null=True)),
        migrations.AddField(
            "answer",
            "grade",
            models.CharField(
                blank=True,
                choices=[
                    ("knew", "Knew it"),
                    ("helped", "Right, with help"),
                    ("almost", "Almost"),
                    ("wrong", "Wrong"),
                    ("none", "No answer"),
                ],
                db_default="",
                max_length=8,
            ),
        ),
    ]
