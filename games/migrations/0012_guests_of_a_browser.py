from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0011_playing_along")]

    operations = [
        migrations.AddIndex(
            model_name="guest",
            index=models.Index(fields=["browser"], name="guests_of_a_browser"),
        ),
    ]
