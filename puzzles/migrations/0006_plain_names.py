from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0005_translated_names")]

    operations = [migrations.RenameModel("Shipment", "BuiltinBankVersion")]
