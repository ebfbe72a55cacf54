"""What a tiebreak and a side game share: getting a deal, and closing."""

import secrets
from functools import partial

from django.db import transaction
from django.utils import timezone

from whistdrive.clubs.jobs import queue
from whistdrive.drives.models import Drive, Player
from whistdrive.drives.models.drive import new_token
from whistdrive.rules.klondike.deals import shuffled
from whistdrive.rules.klondike.records import record_of
from whistdrive.rules.klondike.solver.winnable import winnable_deal
from whistdrive.sidegames.klondike import clock
from whistdrive.sidegames.models import Game, Match

chance = secrets.SystemRandom()
_searching: dict[int, object] = {}
"""The matches that this worker's threads are dealing. `setdefault` claims one atomically."""


def open_match(drive: Drive, kind: Match.Kind, **fields: object) -> Match:
    match = drive.matches.create(kind=kind, **fields)
    drive.has_matches = True
    drive.save(update_fields=["has_matches"])
    transaction.on_commit(partial(ask_for_deal, match.pk))
    return match


def ask_for_deal(match_id: int) -> None:
    queue("whistdrive.sidegames.tasks.find_deal", match_id)


def find_deal(match_id: int) -> None:
    """Harmless to repeat: a worker searches once for a match, and the first deal saved stays."""
    mine = object()
    if _searching.setdefault(match_id, mine) is not mine:
        return
    try:
        wanting = Match.objects.filter(pk=match_id, deal__isnull=True, state=Match.State.OPEN)
        if match := wanting.first():
            if match.rules.is_tiebreak:
                deal, _line = winnable_deal(chance, match.rules, match.stock_rule)
            else:
                deal = shuffled(chance, match.rules, match.stock_rule)
            wanting.update(deal=record_of(deal))
    finally:
        del _searching[match_id]


def close(match: Match, state: Match.State) -> None:
    """With the drive locked. Any attempt still going stops where it is."""
    for game in match.games.select_for_update().filter(ending=""):
        clock.end(game, Game.Ending.CLOSED)
        game.save()
    match.state, match.ended_at = state, timezone.now()
    match.is_on_screen &= state != Match.State.CALLED_OFF
    match.save(update_fields=["state", "ended_at", "is_on_screen", "resolution"])


def relink(player: Player) -> None:
    """Whoever held the player's old link may have seen the links to their games."""
    for game in player.games.only("pk", "player"):
        Game.objects.filter(pk=game.pk).update(token=new_token())
