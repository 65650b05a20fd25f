"""Takes over two tables from the reports, with their rows. The database does not change."""

from django.db import migrations, models

DIGEST = migrations.CreateModel(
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
        ("figures", models.BinaryField()),
        ("summary", models.BinaryField()),
        ("game", models.ForeignKey("live.game", models.CASCADE, "+")),
        ("player", models.ForeignKey("live.player", models.CASCADE, "+", db_index=False)),
    ],
    options={
        "db_table": "reports_digest",
        "constraints": [models.UniqueConstraint(fields=("player", "game"), name="one_digest")],
    },
)
DIGESTED_GAME = migrations.CreateModel(
    name="DigestedGame",
    fields=[
        (
            "game",
            models.OneToOneField(
                "live.game",
                models.CASCADE,
                primary_key=True,
                related_name="digested",
                serialize=False,
            ),
        ),
        ("number", models.PositiveIntegerField()),
        ("version", models.CharField(max_length=16)),
    ],
    options={"db_table": "reports_digestedgame"},
)


class Migration(migrations.Migration):
    dependencies = [("reports", "0002_only_digests")]

    operations = [migrations.SeparateDatabaseAndState(state_operations=[DIGEST, DIGESTED_GAME])]
