"""Gathering the players. The whole room's pages are woken only when an invitation comes or goes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from whistdrive.drives.models import Drive, Player
from whistdrive.drives.services.writing import announce, lock
from whistdrive.rules import limits
from whistdrive.rules.klondike.deals import shuffled
from whistdrive.rules.klondike.double import FEWEST, STOCK_RULE, check_company, most_players
from whistdrive.rules.klondike.records import record_of
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.words import _
from whistdrive.sidegames.doubles.writing import lock_double, wake
from whistdrive.sidegames.klondike import matches
from whistdrive.sidegames.models import Chair, Double


@transaction.atomic
def open_lobby(player: Player, *, is_party: bool) -> Chair:
    """If they are waiting in such a lobby already, it is that one."""
    drive = lock(player.drive)
    waiting = player.chairs.filter(
        state=Chair.State.JOINED, double__state=Double.State.LOBBY, double__is_party=is_party
    )
    return waiting.last() or drive.doubles.create(is_party=is_party).chairs.create(player=player)


@transaction.atomic
def seat_together(drive: Drive, players: Sequence[Player], *, is_party: bool) -> Double:
    if len(set(players)) < len(players):
        raise Impossible("players", _("Name each player once."))
    check_company(len(players), is_party=is_party)
    double = lock(drive).doubles.create(is_party=is_party)
    Chair.objects.bulk_create(Chair(double=double, player=player) for player in players)
    return double


def invite(chair: Chair, number: int) -> None:
    with _lobby(chair.double) as double:
        _require_room(double)
        player = double.drive.players.filter(number=number).first()
        if player is None:
            raise Impossible("player", _("Choose somebody to invite."))
        if theirs := double.chairs.filter(player=player).first():
            if theirs.state == Chair.State.DECLINED:
                raise Refused(_("%(name)s has said no to this game.", name=player.name))
            return
        if _invited(double).count() >= limits.INVITATIONS:
            raise Refused(_("That is enough invitations. Wait for some answers."))
        double.chairs.create(player=player, state=Chair.State.INVITED)


def join(double: Double, player: Player) -> Chair:
    """By invitation or by the link. Whoever has a chair already is shown back to it."""
    with _lobby(double) as double:
        if player.drive_id != double.drive_id:
            raise Refused(_("That game is at another drive."))
        if chair := joined(double).filter(player=player).first():
            return chair
        _require_room(double)
        chair, _is_new = double.chairs.update_or_create(
            player=player, defaults={"state": Chair.State.JOINED}
        )
        if is_full(double):
            _invited(double).delete()
        return chair


def decline(double: Double, player: Player) -> None:
    with _lobby(double) as double:
        _invited(double).filter(player=player).update(state=Chair.State.DECLINED)


def get_up(chair: Chair) -> bool:
    """False if the cards have been dealt meanwhile. The last to go takes the lobby with them."""
    with _lobby(chair.double) as double:
        if not double.is_gathering:
            return False
        double.chairs.filter(pk=chair.pk).delete()
        if not joined(double).exists():
            double.chairs.all().delete()
            Double.objects.filter(pk=double.pk).delete()
        return True


def deal(chair: Chair) -> None:
    """Anybody at the table may. A second time, it changes nothing."""
    with _lobby(chair.double) as double:
        if not double.is_gathering:
            return
        chairs = list(joined(double))
        if len(chairs) < FEWEST:
            raise Refused(_("Wait for somebody else to join."))
        double.chairs.exclude(state=Chair.State.JOINED).delete()
        for position, one in enumerate(chairs):
            one.position = position
            double.deals.append(record_of(shuffled(matches.chance, stock_rule=STOCK_RULE)))
        Chair.objects.bulk_update(chairs, ["position"])
        double.state, double.dealt_at = Double.State.PLAYING, timezone.now()
        double.save()


def joined(double: Double) -> QuerySet[Chair]:
    return double.chairs.filter(state=Chair.State.JOINED)


def is_full(double: Double) -> bool:
    return joined(double).count() >= most_players(is_party=double.is_party)


@contextmanager
def _lobby(double: Double) -> Iterator[Double]:
    with transaction.atomic():
        drive = lock(double.drive)
        double = lock_double(double.pk)
        before = list(_invited(double))
        yield double
        wake(double)
        if list(_invited(double)) != before:
            invited = Chair.objects.filter(double__drive=drive, state=Chair.State.INVITED)
            drive.has_invitations = invited.exists()
            announce(drive, ["has_invitations"])


def _invited(double: Double) -> QuerySet[Chair]:
    return double.chairs.filter(state=Chair.State.INVITED)


def _require_room(double: Double) -> None:
    if not double.is_gathering:
        raise Refused(_("That game has already begun."))
    if is_full(double):
        raise Refused(_("That game is full."))
