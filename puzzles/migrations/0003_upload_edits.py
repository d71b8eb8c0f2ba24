from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0002_own_categories_and_submissions"),
    ]

    operations = [
        migrations.AddField(
            model_name="upload",
            name="edits",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="upload",
            name="options",
            field=models.JSONField(default=dict),
        ),
    ]
