import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("rosters", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("key", models.CharField(max_length=16)),
                ("setup_data", models.JSONField()),
                ("first", models.PositiveSmallIntegerField()),
                ("shuffles", models.JSONField()),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished", models.BooleanField(default=False)),
                ("current", models.BooleanField(default=True)),
                ("snapshot", models.TextField()),
                ("number", models.PositiveIntegerField()),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("paired", models.BooleanField(default=False)),
                ("left_out", models.BooleanField(default=False)),
                ("tablet", models.CharField(blank=True, max_length=64)),
                ("rival_tablet", models.CharField(blank=True, max_length=64)),
                ("online", models.BooleanField(default=False)),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                ("heard_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("turns", models.PositiveIntegerField(default=0)),
                ("stand_in", models.BooleanField(default=False)),
                ("wants_teacher", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                (
                    "partner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rosters.student",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="rosters.student",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("move_number", models.PositiveIntegerField()),
                ("at", models.DateTimeField()),
                ("task", models.CharField(max_length=8)),
                ("answer_data", models.JSONField()),
                ("right", models.BooleanField()),
                ("took_ms", models.PositiveIntegerField()),
                ("arithmetic", models.BooleanField(default=False)),
                ("cards_to_find", models.PositiveSmallIntegerField(default=0)),
                ("cards_found", models.PositiveSmallIntegerField(default=0)),
                ("wrong_cards", models.PositiveSmallIntegerField(default=0)),
                (
                    "game",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="live.game"),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="live.player"
                    ),
                ),
            ],
            options={
                "default_related_name": "attempts",
            },
        ),
        migrations.CreateModel(
            name="RangeChoice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("move_number", models.PositiveIntegerField()),
                ("at", models.DateTimeField()),
                ("turn", models.PositiveIntegerField()),
                ("drawn", models.PositiveSmallIntegerField()),
                ("played", models.PositiveSmallIntegerField()),
                ("closest", models.PositiveSmallIntegerField()),
                ("width", models.PositiveSmallIntegerField()),
                ("narrowest", models.PositiveSmallIntegerField()),
                ("hand_size", models.PositiveSmallIntegerField()),
                ("given", models.PositiveSmallIntegerField(null=True)),
                (
                    "game",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="live.game"),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="live.player"
                    ),
                ),
            ],
            options={
                "default_related_name": "ranges",
            },
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("lesson", "Lesson"),
                            ("practice", "Practice"),
                            ("trial", "Try-out"),
                        ],
                        default="lesson",
                        max_length=8,
                    ),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[("lobby", "Lobby"), ("playing", "Playing"), ("ended", "Ended")],
                        default="lobby",
                        max_length=8,
                    ),
                ),
                ("code", models.CharField(blank=True, max_length=8)),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(null=True)),
                ("number", models.PositiveIntegerField(default=1)),
                ("setup_data", models.JSONField()),
                ("preset", models.CharField(blank=True, max_length=16)),
                ("table_size", models.PositiveSmallIntegerField(default=4)),
                ("bot_level", models.CharField(default="gentle", max_length=8)),
                ("time_limit", models.PositiveSmallIntegerField(null=True)),
                ("picture_passwords", models.BooleanField(default=False)),
                ("groups", models.JSONField(default=list)),
                ("paused_at", models.DateTimeField(null=True)),
                ("finishing", models.BooleanField(default=False)),
                ("locked", models.BooleanField(default=False)),
                ("right_before", models.PositiveIntegerField(default=0)),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sessions",
                        to="rosters.schoolclass",
                    ),
                ),
                (
                    "shown_attempt",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="live.attempt",
                    ),
                ),
                (
                    "shown_range",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="live.rangechoice",
                    ),
                ),
            ],
            options={
                "ordering": ["-opened_at", "-pk"],
            },
        ),
        migrations.AddField(
            model_name="player",
            name="session",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="players",
                to="live.session",
            ),
        ),
        migrations.CreateModel(
            name="Sign",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("move_number", models.PositiveIntegerField()),
                ("at", models.DateTimeField()),
                ("kind", models.CharField(max_length=8)),
                (
                    "game",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="live.game"),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="live.player"
                    ),
                ),
            ],
            options={
                "default_related_name": "signs",
            },
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(null=True)),
                ("preset", models.CharField(blank=True, max_length=16)),
                ("setup_data", models.JSONField(null=True)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="live.session",
                    ),
                ),
            ],
            options={
                "ordering": ["number", "pk"],
            },
        ),
        migrations.AddField(
            model_name="player",
            name="next_table",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="live.table",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="table",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="players",
                to="live.table",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="games", to="live.table"
            ),
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("data", models.JSONField()),
                ("at", models.DateTimeField()),
                ("took_ms", models.PositiveIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="live.game",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_move_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="SavedPreset",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("setup_data", models.JSONField()),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="presets",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
                "constraints": [
                    models.UniqueConstraint(fields=("teacher", "name"), name="one_preset_name")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=8)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="live.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="live.player",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_seat_number")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(
                condition=models.Q(
                    models.Q(("stage", "ended"), _negated=True),
                    models.Q(("code", ""), _negated=True),
                ),
                fields=("code",),
                name="one_open_code",
            ),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(
                condition=models.Q(models.Q(("stage", "ended"), _negated=True), ("kind", "lesson")),
                fields=("school_class",),
                name="one_open_lesson",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("online", True)), fields=["heard_at"], name="online"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("removed", False)),
                fields=("session", "student"),
                name="one_place_each",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("current", True)), fields=("table",), name="one_current_game"
            ),
        ),
    ]
