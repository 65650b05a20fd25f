from typing import Any

from django.db import migrations
from django.db.models import F


def fill(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    players = apps.get_model("live", "Player").objects.using(database)
    players.update(played_on=F("tablet"))
    requests = apps.get_model("live", "NameRequest").objects.using(database)
    for player in players.exclude(rival_tablet="").exclude(student=None):
        requests.create(
            session_id=player.session_id,
            tablet=player.rival_tablet,
            student_id=player.student_id,
            partner_id=player.partner_id,
        )
    for preset in apps.get_model("live", "SavedPreset").objects.using(database):
        preset.game = preset.setup_data["game"]
        preset.save()


# PostgreSQL cannot change a table's rows and its columns in one transaction, so this stands apart.
class Migration(migrations.Migration):
    dependencies = [("live", "0002_stretches")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
