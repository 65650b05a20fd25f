import django.db.models.deletion
from django.db import migrations, models

import classroom.reports.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("live", "0001_initial"),
        ("rosters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="DigestedGame",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="digested",
                        serialize=False,
                        to="live.game",
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("version", models.CharField(max_length=16)),
            ],
        ),
        migrations.CreateModel(
            name="NoteLine",
            fields=[
                (
                    "student",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="rosters.student",
                    ),
                ),
                ("text", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="StoredHistory",
            fields=[
                (
                    "student",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="rosters.student",
                    ),
                ),
                ("stamp", models.BigIntegerField()),
                ("zone", models.CharField(max_length=64)),
                ("history", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="StoredOverview",
            fields=[
                (
                    "school_class",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="rosters.schoolclass",
                    ),
                ),
                ("key", models.TextField()),
                ("overview", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Digest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started", models.BigIntegerField()),
                ("key", models.CharField(max_length=16)),
                ("stamp", models.BigIntegerField(default=classroom.reports.models.new_stamp)),
                ("figures", models.BinaryField()),
                ("summary", models.BinaryField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="live.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="live.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "started", "key", "stamp"], name="stamps")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "game"), name="one_digest")
                ],
            },
        ),
        migrations.CreateModel(
            name="Dismissal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pattern", models.CharField(max_length=16)),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="dismissals",
                        to="rosters.student",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("student", "pattern"), name="one_dismissal")
                ],
            },
        ),
    ]
