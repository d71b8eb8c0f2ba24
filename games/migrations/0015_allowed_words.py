from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_plain_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="blockedword",
            name="allowed",
            field=models.BooleanField(
                default=False,
                help_text="Rude words are blocked from the start. Tick this to allow one, such as a name.",
                verbose_name="allow it instead",
            ),
        ),
    ]
