"""What must happen as time passes, whether or not anybody opens a page.

Every web process beats once a second. That is how a clock knows that the site was up, which a
Celery schedule could not tell it.
"""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.services.writing import Actor
from whistdrive.sidegames.klondike import games, matches, side_games, tiebreaks
from whistdrive.sidegames.models import Game, Match

OUTCOME_ON_SCREEN = timedelta(seconds=45)
ASK_AGAIN_EVERY = 10


def beat(count: int = 0) -> None:
    """`count` is the number of beats that this process has had before."""
    for game in Game.objects.filter(ticked_at__isnull=False).only("token"):
        games.check_the_time(game)
    wanting = (
        Q(state=Match.State.OPEN)
        & (Q(kind=Match.Kind.TIEBREAK) | Q(deal__isnull=True) | Q(drive__state="finished"))
    ) | Q(is_on_screen=True)
    for match in Match.objects.filter(wanting).select_related("drive").defer("drive__plan"):
        _attend_to(match, ask_again=count % ASK_AGAIN_EVERY == 0)


def _attend_to(match: Match, *, ask_again: bool) -> None:
    if match.ended_at:
        if timezone.now() > match.ended_at + OUTCOME_ON_SCREEN:
            tiebreaks.take_off_screen(match)
        return
    if match.deal is None and ask_again:
        matches.ask_for_deal(match.pk)
    if not match.is_tiebreak:
        if match.drive.is_finished:
            side_games.close_side_game(match.drive, by=Actor())
    elif tiebreaks.still_tied(evening_of(match.drive), match):
        tiebreaks.conclude(match.pk)
    else:
        tiebreaks.review(match.pk)
