from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from whistdrive.clubs.services import forget_expired_sign_ins


@shared_task
def tidy_up() -> None:
    forget_expired_sign_ins()
    SessionStore.clear_expired()
