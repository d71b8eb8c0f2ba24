from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0018_mend_stored_games")]

    operations = [
        migrations.RemoveField("player", "holder"),
        migrations.AddField(
            "room",
            "owner",
            models.CharField(db_index=True, default="", max_length=64),
            preserve_default=False,
        ),
        migrations.AddField(
            "room",
            "lobby",
            models.CharField(
                choices=[("unseen", "Unseen"), ("open", "Open"), ("left", "Left")],
                default="unseen",
                max_length=8,
            ),
        ),
        migrations.AddField("guest", "first_position", models.PositiveIntegerField(default=0)),
        migrations.AddField("teamturn", "took_over", models.BooleanField(default=False)),
        migrations.CreateModel(
            name="FormerSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(max_length=64)),
                ("seat", models.PositiveSmallIntegerField()),
                ("first_position", models.PositiveIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False, on_delete=models.CASCADE, related_name="+", to="games.game"
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("game", "browser"), name="one_former_seat")
                ],
            },
        ),
    ]
