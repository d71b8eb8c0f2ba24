from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0033_pictures"),
    ]

    operations = [
        migrations.AddField(
            model_name="puzzlelist",
            name="unused_lines",
            field=models.JSONField(default=list),
        ),
    ]
