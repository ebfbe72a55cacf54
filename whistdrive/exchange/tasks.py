from celery import shared_task

from whistdrive.exchange import backups
from whistdrive.exchange.drivefile import waiting_room


@shared_task
def back_up() -> None:
    backups.back_up_if_due()


@shared_task
def clear_abandoned_imports() -> None:
    waiting_room.clear_abandoned()
