from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rosters", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="schoolclass",
            name="link_changed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="student",
            name="former_names",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="student",
            name="merged_names",
            field=models.JSONField(blank=True, default=list),
        ),
    ]
