from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0032_count_rearrangements"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="covered",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="picture",
            field=models.TextField(blank=True, db_default=""),
        ),
    ]
