from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0034_unused_lines"),
    ]

    operations = [
        migrations.AddField(
            model_name="answer",
            name="seats",
            field=models.PositiveSmallIntegerField(db_default=0),
        ),
        migrations.AddField(
            model_name="answer",
            name="won",
            field=models.PositiveIntegerField(db_default=0),
        ),
        migrations.AddField(
            model_name="guestscore",
            name="right",
            field=models.PositiveSmallIntegerField(db_default=0),
        ),
        migrations.AddField(
            model_name="guestscore",
            name="score",
            field=models.PositiveIntegerField(db_default=0),
        ),
        migrations.AlterField(
            model_name="game",
            name="phase",
            field=models.CharField(
                choices=[
                    ("choosing", "choosing"),
                    ("turn", "turn"),
                    ("call", "call"),
                    ("mystery", "mystery"),
                    ("express", "express"),
                    ("riding", "riding"),
                    ("toss_up_ready", "toss up ready"),
                    ("toss_up", "toss up"),
                    ("toss_up_answer", "toss up answer"),
                    ("final_spin", "final spin"),
                    ("final_call", "final call"),
                    ("final_solve", "final solve"),
                    ("everyone_spin", "everyone spin"),
                    ("everyone", "everyone"),
                    ("round_over", "round over"),
                    ("bonus_spin", "bonus spin"),
                    ("bonus_pick", "bonus pick"),
                    ("bonus_ready", "bonus ready"),
                    ("bonus_solve", "bonus solve"),
                    ("won", "won"),
                    ("quit", "quit"),
                ],
                max_length=16,
            ),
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
        migrations.AlterField(
            model_name="round",
            name="kind",
            field=models.CharField(
                choices=[
                    ("regular", "regular"),
                    ("toss_up", "toss up"),
                    ("final_spin", "final spin"),
                    ("tie_break", "tie break"),
                    ("bonus", "bonus"),
                    ("everyone", "everyone"),
                ],
                max_length=16,
            ),
        ),
    ]
