import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0005_bin_and_partners"),
    ]

    operations = [
        migrations.AddField(
            model_name="regular",
            name="erased_key",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="regular",
            name="public_name",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="user",
            name="removed_from",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="clubs.club",
            ),
        ),
    ]
