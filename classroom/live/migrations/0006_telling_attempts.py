from typing import Any

from django.db import migrations
from django.db.models import Q


def fill(apps: Any, schema_editor: Any) -> None:
    attempts = apps.get_model("live", "Attempt").objects.using(schema_editor.connection.alias)
    attempts.filter(Q(task__in=["sort", "place"]) | Q(cards_to_find__gt=0)).update(telling=True)


class Migration(migrations.Migration):
    dependencies = [("live", "0005_last_press")]

    operations = [
        migrations.RenameField("attempt", "arithmetic", "telling"),
        migrations.RunPython(fill),
    ]
