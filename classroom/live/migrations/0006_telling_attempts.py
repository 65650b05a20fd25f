from typing import Any

from django.db import migrations, models
from django.db.models import Q


def fill(apps: Any, schema_editor: Any) -> None:
    attempts = apps.get_model("live", "Attempt").objects.using(schema_editor.connection.alias)
    telling = Q(task__in=["sort", "place"]) | Q(cards_to_find__gt=0) | Q(arithmetic=True)
    attempts.filter(telling).update(telling=True)


class Migration(migrations.Migration):
    dependencies = [("live", "0005_last_press")]

    operations = [
        migrations.AddField("attempt", "telling", models.BooleanField(default=False)),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
