from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("live", "0003_fill_stretches")]

    operations = [migrations.RemoveField(model_name="player", name="rival_tablet")]
