from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0036_solo"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="children",
            field=models.JSONField(null=True),
        ),
        migrations.AlterField(
            model_name="move",
            name="action",
            field=models.CharField(
                choices=[
                    ("spin", "spin"),
                    ("call", "call"),
                    ("buy", "buy"),
                    ("solve", "solve"),
                    ("pick", "pick"),
                    ("keep", "keep"),
                    ("flip", "flip"),
                    ("ride", "ride"),
                    ("wild", "wild"),
                    ("pass", "pass"),
                    ("next", "next"),
                    ("buzz", "buzz"),
                    ("help", "help"),
                    ("reveal", "reveal"),
                    ("tick", "tick"),
                    ("skip", "skip"),
                    ("finish", "finish"),
                    ("undo", "undo"),
                    ("quit", "quit"),
                    ("pause", "pause"),
                    ("resume", "resume"),
                    ("right", "right"),
                    ("wrong", "wrong"),
                    ("choose", "choose"),
                    ("give_turn", "give turn"),
                    ("set_score", "set score"),
                    ("set_total", "set total"),
                    ("rename", "rename"),
                    ("set_wheel", "set wheel"),
                    ("correct", "correct"),
                ],
                max_length=16,
            ),
        ),
    ]
