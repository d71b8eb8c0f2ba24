from django.db import migrations, models
from django.db.models.functions import Lower


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0006_plain_names")]

    operations = [
        migrations.DeleteModel("PastedList"),
        migrations.RemoveConstraint("bank", "bank_name"),
        migrations.RemoveField("bank", "link_key"),
        migrations.AddConstraint("bank", models.UniqueConstraint(Lower("name"), name="bank_name")),
    ]
