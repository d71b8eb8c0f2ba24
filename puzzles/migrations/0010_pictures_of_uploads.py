import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0009_kids_hints"),
    ]

    operations = [
        migrations.AddField(
            model_name="picture",
            name="kept_until",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="upload",
            name="pictures",
            field=models.JSONField(db_default={}, default=dict),
        ),
    ]
