from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="link",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("first_teacher", "First Teacher"),
                    ("colleague", "Colleague"),
                    ("new_password", "New Password"),
                    ("sign_in", "Sign In"),
                    ("just_used", "Just Used"),
                ],
                max_length=16,
            ),
        ),
    ]
