import django.utils.timezone
import puzzles.pictures.models
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0007_banks_without_links"),
    ]

    operations = [
        migrations.CreateModel(
            name="Picture",
            fields=[
                (
                    "key",
                    models.CharField(
                        default=puzzles.pictures.models.new_key,
                        max_length=28,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("added_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("size", models.PositiveIntegerField()),
                ("small", models.BinaryField()),
                ("large", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="puzzle",
            name="covered",
            field=models.BooleanField(
                db_default=False, default=False, verbose_name="uncover the picture as tiles turn"
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="picture",
            field=models.TextField(blank=True, db_default="", default="", editable=False),
        ),
    ]
