from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0029_puzzle_sets"),
    ]

    operations = [
        migrations.AddField(
            model_name="guestscore",
            name="known_as",
            field=models.CharField(blank=True, db_default="", max_length=20),
        ),
    ]
