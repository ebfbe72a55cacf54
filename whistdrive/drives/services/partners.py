"""Fixed pairs."""

from collections.abc import Iterable, Sequence

from whistdrive.clubs.models import Regular
from whistdrive.drives.models import Drive, Player
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import _


def pair_up(drive: Drive, player: Player, partner_id: int | None) -> None:
    """Partnership runs both ways, so both players' rows change together."""
    partner = None
    if partner_id is not None:
        present = drive.players.filter(last_round=None).exclude(pk=player.pk)
        partner = present.filter(pk=partner_id).first()
        if partner is None:
            raise Impossible("partner", _("A partner must be another player in this drive."))
        if present.filter(partner=partner).exists():
            raise Impossible("partner", _("%(name)s already has a partner.", name=partner.name))
    drive.players.filter(partner__in=[player, partner or player]).update(partner=None)
    drive.players.filter(pk=partner_id or 0).update(partner=player)
    drive.players.filter(pk=player.pk).update(partner=partner)
    player.partner = partner


def pair_off(drive: Drive, pairs: Iterable[Sequence[int]]) -> None:
    """Makes these pairs of card numbers, parting their members from any other partner."""
    players = {player.number: player for player in drive.players.all()}
    changed = []
    for one, other in pairs:
        players[one].partner, players[other].partner = players[other], players[one]
        changed += [players[one], players[other]]
    drive.players.filter(partner__in=changed).update(partner=None)
    Player.objects.bulk_update(changed, ["partner"], batch_size=100)


def remember_pair(player: Player) -> None:
    """For the door's list next time. Only pairs that somebody named are remembered, not draws."""
    one, other = player.regular_id, player.partner.regular_id if player.partner else None
    if one and other:
        Regular.objects.filter(partner__in=[one, other]).update(partner=None)
        Regular.objects.filter(pk=one).update(partner=other)
        Regular.objects.filter(pk=other).update(partner=one)
