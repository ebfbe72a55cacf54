"""The deal of the evening, and practice. Neither touches the whist totals."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from whistdrive.drives.models import Drive, Player
from whistdrive.drives.services.writing import Actor, lock, record, require_unfinished
from whistdrive.rules import limits
from whistdrive.rules.klondike.deals import Deal, shuffled
from whistdrive.rules.klondike.records import record_of
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _
from whistdrive.sidegames.klondike import matches
from whistdrive.sidegames.klondike.terms import Terms, terms_of
from whistdrive.sidegames.models import Double, Game, Match, WhistGame

PRACTICE_KEPT = timedelta(days=14)
OPEN = {"kind": Match.Kind.SIDE_GAME, "state": Match.State.OPEN}


@transaction.atomic
def open_side_game(drive: Drive, terms: Terms, *, by: Actor) -> Match:
    drive = lock(drive)
    require_unfinished(drive)
    if drive.matches.filter(**OPEN).exists():
        raise Refused(_("A side game is open already. Close it before opening another."))
    match = matches.open_match(drive, Match.Kind.SIDE_GAME, **terms)
    record(drive, "side_game_opened", by)
    return match


@transaction.atomic
def close_side_game(drive: Drive, *, by: Actor) -> None:
    drive = lock(drive)
    if match := drive.matches.select_for_update().filter(**OPEN).first():
        matches.close(match, Match.State.ENDED)
        record(drive, "side_game_closed", by)


@transaction.atomic
def attempt(player: Player) -> Game:
    """The player's one attempt: the same game, however often they ask."""
    match = Match.objects.select_for_update().filter(drive=player.drive_id, **OPEN).first()
    if match is None:
        raise Refused(_("No side game is open."))
    return Game.objects.get_or_create(match=match, player=player, defaults=terms_of(match))[0]


@transaction.atomic
def practise(player: Player, terms: Terms, deal: Deal | None = None) -> Game:
    """A fresh shuffle, unless a `deal` is given. The player's oldest practice games make way."""
    game = Game(player=player, is_begun=True, **{**terms, "seconds": None})
    game.deal = record_of(deal or shuffled(matches.chance, game.rules, game.stock_rule))
    game.count_up()
    game.save()
    kept = player.games.filter(match=None).order_by("-pk")
    old = list(kept.values_list("pk", flat=True)[limits.PRACTICE_GAMES :])
    Game.objects.filter(pk__in=old).delete()
    return game


def clear_old_practice() -> None:
    Game.objects.filter(match=None, created_at__lt=timezone.now() - PRACTICE_KEPT).delete()
    Double.objects.filter(created_at__lt=timezone.now() - PRACTICE_KEPT).delete()
    WhistGame.objects.filter(created_at__lt=timezone.now() - PRACTICE_KEPT).delete()
