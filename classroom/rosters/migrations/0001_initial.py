import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import classroom.rosters.models
import classroom.rosters.pictures


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SchoolClass",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="class name")),
                (
                    "language",
                    models.CharField(
                        choices=classroom.rosters.models.languages,
                        default="en",
                        max_length=8,
                        verbose_name="language",
                    ),
                ),
                (
                    "link",
                    models.CharField(
                        default=classroom.rosters.models.new_link, max_length=32, unique=True
                    ),
                ),
                (
                    "practice_allowed",
                    models.BooleanField(
                        default=False, verbose_name="allow practice outside lessons"
                    ),
                ),
                ("archived", models.BooleanField(default=False)),
                ("quick", models.BooleanField(default=False)),
                ("simulated", models.BooleanField(default=False)),
                (
                    "teachers",
                    models.ManyToManyField(related_name="classes", to=settings.AUTH_USER_MODEL),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Student",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="name")),
                ("emblem", models.CharField(max_length=8)),
                (
                    "picture_password",
                    models.CharField(
                        default=classroom.rosters.pictures.new_password, max_length=64
                    ),
                ),
                ("wrong_guesses", models.PositiveIntegerField(default=0)),
                ("next_guess_at", models.DateTimeField(blank=True, null=True)),
                ("simulation", models.JSONField(blank=True, null=True)),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="students",
                        to="rosters.schoolclass",
                    ),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
    ]
