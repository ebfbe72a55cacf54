from celery import shared_task
from django.db import OperationalError

from whistdrive.sidegames.klondike import matches, side_games


@shared_task(autoretry_for=[OperationalError], retry_backoff=True)
def find_deal(match_id: int) -> None:
    matches.find_deal(match_id)


@shared_task(autoretry_for=[OperationalError], retry_backoff=True)
def clear_old_practice() -> None:
    side_games.clear_old_practice()
