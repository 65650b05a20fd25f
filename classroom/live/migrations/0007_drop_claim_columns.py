from django.db import migrations


# PostgreSQL cannot change a table's columns after its rows in one transaction. Every figure that
# these held is in the attempt's answer.
class Migration(migrations.Migration):
    dependencies = [("live", "0006_telling_attempts")]

    operations = [
        migrations.RemoveField("attempt", name)
        for name in ("cards_to_find", "cards_found", "wrong_cards")
    ]
