import secrets

from django.apps.registry import Apps
from django.db import migrations


def fill_in(apps: Apps, editor: object) -> None:
    for regular in apps.get_model("clubs", "Regular").objects.filter(is_erased=True):
        regular.erased_key = secrets.token_urlsafe(12)
        regular.save(update_fields=["erased_key"])
    # Where there is only one club, nobody can have been removed from another.
    served = set(apps.get_model("clubs", "Membership").objects.values_list("club", flat=True))
    if len(served) == 1:
        users = apps.get_model("clubs", "User").objects
        users.filter(memberships=None).update(removed_from=served.pop())


class Migration(migrations.Migration):
    dependencies = [("clubs", "0006_public_names")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
