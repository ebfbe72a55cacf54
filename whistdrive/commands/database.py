import django
from django.core.management import call_command


def open_database() -> None:
    """Sets Django up and migrates. Models can be imported only after this."""
    django.setup()
    call_command("migrate", verbosity=0, interactive=False)
