import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0001_initial"),
        ("rosters", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Handover",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("after_move", models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="NameRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("tablet", models.CharField(max_length=64)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.RemoveConstraint(
            model_name="savedpreset",
            name="one_preset_name",
        ),
        migrations.AddField(
            model_name="player",
            name="confirmed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="continued_as",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="live.player",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="played_on",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="player",
            name="unsure",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="savedpreset",
            name="game",
            field=models.CharField(default="", max_length=16),
        ),
        migrations.AddField(
            model_name="session",
            name="answer_shown",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="session",
            name="limit_set_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("unsure", True)), fields=["session"], name="unsure"
            ),
        ),
        migrations.AddConstraint(
            model_name="savedpreset",
            constraint=models.UniqueConstraint(
                fields=("teacher", "game", "name"), name="one_preset_a_game"
            ),
        ),
        migrations.AddField(
            model_name="handover",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="handovers",
                to="live.game",
            ),
        ),
        migrations.AddField(
            model_name="handover",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="handovers",
                to="live.player",
            ),
        ),
        migrations.AddField(
            model_name="namerequest",
            name="partner",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="rosters.student",
            ),
        ),
        migrations.AddField(
            model_name="namerequest",
            name="session",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="requests",
                to="live.session",
            ),
        ),
        migrations.AddField(
            model_name="namerequest",
            name="student",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="rosters.student"
            ),
        ),
    ]
