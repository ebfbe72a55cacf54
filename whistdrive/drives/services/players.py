"""The roster: adding people, changing them and letting them go."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Max

from whistdrive.drives.models import Drive, Link, Player
from whistdrive.drives.services import links
from whistdrive.drives.services.seating import Replan, first_open_round, with_planning
from whistdrive.drives.services.writing import Actor, checked_text, record, require_unfinished
from whistdrive.rules import limits
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.words import _


class Newcomer(NamedTuple):
    name: str
    role: str = ""
    stationary: bool = False
    competing: bool = True
    partner: int | None = None
    """The id of a player who is already in the drive."""


def add_players(drive: Drive, newcomers: Sequence[Newcomer], *, by: Actor) -> list[Player]:
    """During play, they join from the next round."""

    def write(drive: Drive, replan: Replan) -> list[Player]:
        require_unfinished(drive)
        first = 1 if drive.is_setting_up else first_open_round(drive)
        if first > drive.rounds:
            raise Refused(_("The last round is being played, so there is none left to join."))
        players = enrol(drive, newcomers, first)
        if not drive.is_setting_up:
            replan(first)
        record(drive, "players_added", by, players=[player.pk for player in players])
        return players

    return with_planning(drive, write)


def enrol(drive: Drive, newcomers: Sequence[Newcomer], first_round: int) -> list[Player]:
    if drive.players.count() + len(newcomers) > limits.PLAYERS:
        raise Impossible("name", _("A drive takes %(most)s players at most.", most=limits.PLAYERS))
    last = drive.players.aggregate(last=Max("number"))["last"] or 0
    players = Player.objects.bulk_create(
        Player(
            drive=drive,
            number=number,
            name=checked_text("name", newcomer.name, limits.NAME_LENGTH),
            role=newcomer.role,
            stationary=newcomer.stationary,
            competing=newcomer.competing,
            first_round=first_round,
        )
        for number, newcomer in enumerate(newcomers, last + 1)
    )
    links.issue([Link(drive=drive, scope=Link.Scope.PLAYER, player=player) for player in players])
    for player, newcomer in zip(players, newcomers, strict=True):
        if newcomer.partner is not None:
            _pair(drive, player, newcomer.partner)
    return players


def change_player(player: Player, *, by: Actor, **details: Any) -> None:
    """A new name shows at once. Whatever bears on the seating holds from the next round."""

    def write(drive: Drive, replan: Replan) -> None:
        require_unfinished(drive)
        current = _current(drive, player)
        changes = {
            name: value for name, value in details.items() if getattr(current, name) != value
        }
        for name, value in changes.items():
            if name == "partner_id":
                _pair(drive, current, value)
            else:
                setattr(current, name, value)
        current.name = checked_text("name", current.name, limits.NAME_LENGTH)
        current.save()
        if set(changes) - {"name"} and not drive.is_setting_up:
            replan(first_open_round(drive))
        record(drive, "player_changed", by, player=player.pk, details=sorted(changes))

    with_planning(player.drive, write)


def remove_player(player: Player, *, by: Actor) -> None:
    def write(drive: Drive, replan: Replan) -> None:
        require_unfinished(drive)
        current = _current(drive, player)
        if not drive.is_setting_up:
            first = first_open_round(drive)
            if current.first_round < first:
                raise Refused(
                    _(
                        "%(name)s has been in the drive, so cannot be deleted. Withdraw them"
                        " instead, and every score will stand.",
                        name=current.name,
                    )
                )
            current.seats.all().delete()
        current.delete()
        if not drive.is_setting_up:
            replan(first)
        record(drive, "player_removed", by, player=player.pk)

    with_planning(player.drive, write)


def withdraw_player(player: Player, *, by: Actor) -> None:
    """They finish the round being played, and keep their score."""

    def write(drive: Drive, replan: Replan) -> None:
        require_unfinished(drive)
        current = _current(drive, player)
        if current.last_round is not None:
            return
        current.last_round = 0 if drive.is_setting_up else first_open_round(drive) - 1
        current.save(update_fields=["last_round"])
        if not drive.is_setting_up:
            replan(current.last_round + 1)
        record(drive, "player_withdrew", by, player=player.pk, round=current.last_round)

    with_planning(player.drive, write)


def _current(drive: Drive, player: Player) -> Player:
    current = drive.players.filter(pk=player.pk).first()
    if current is None:
        raise Refused(_("%(name)s is no longer in this drive.", name=player.name))
    return current


def _pair(drive: Drive, player: Player, partner_id: int | None) -> None:
    """Partnership runs both ways, so both players' rows change together."""
    partner = None
    if partner_id is not None:
        present = drive.players.filter(last_round=None).exclude(pk=player.pk)
        partner = next((one for one in present if one.pk == partner_id), None)
        if partner is None:
            raise Impossible("partner", _("A partner must be another player in this drive."))
        if present.filter(partner=partner).exists():
            raise Impossible("partner", _("%(name)s already has a partner.", name=partner.name))
    drive.players.filter(partner__in=[player, partner or player]).update(partner=None)
    drive.players.filter(pk=partner_id or 0).update(partner=player)
    player.partner = partner
    player.save(update_fields=["partner"])
