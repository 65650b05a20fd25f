import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0012_side_games"),
        ("rosters", "0003_supports"),
    ]

    operations = [
        migrations.CreateModel(
            name="Homework",
            fields=[
                (
                    "student",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="homework",
                        serialize=False,
                        to="rosters.student",
                    ),
                ),
                ("aim_key", models.CharField(max_length=32)),
                ("deck", models.CharField(blank=True, max_length=16)),
                ("set_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("on_paper", models.BooleanField(default=False)),
            ],
        ),
    ]
