from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import ProjectState


class AddFieldKeepingIds(migrations.AddField):
    """SQLite makes the table anew, and would give a deleted child's id to the next new one."""

    def database_forwards(
        self,
        app_label: str,
        schema_editor: BaseDatabaseSchemaEditor,
        from_state: ProjectState,
        to_state: ProjectState,
    ) -> None:
        counter = "sqlite_sequence WHERE name = 'rosters_student'"
        before = []
        if schema_editor.connection.vendor == "sqlite":
            with schema_editor.connection.cursor() as cursor:
                before = cursor.execute(f"SELECT name, seq FROM {counter}").fetchall()
        super().database_forwards(app_label, schema_editor, from_state, to_state)
        for row in before:
            schema_editor.execute(f"DELETE FROM {counter}")
            schema_editor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", row)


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
        AddFieldKeepingIds(
            model_name="student",
            name="former_names",
            field=models.JSONField(blank=True, default=list),
        ),
        AddFieldKeepingIds(
            model_name="student",
            name="merged_names",
            field=models.JSONField(blank=True, default=list),
        ),
    ]
