from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("reports", "0001_initial")]

    operations = [
        migrations.DeleteModel("StoredHistory"),
        migrations.DeleteModel("StoredOverview"),
        migrations.RemoveIndex("Digest", "stamps"),
        migrations.RemoveField("Digest", "stamp"),
        # The tables stay, for `learning` to take over.
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel(name) for name in ("Digest", "DigestedGame")]
        ),
    ]
