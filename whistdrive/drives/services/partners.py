"""Fixed pairs."""

from whistdrive.drives.models import Drive, Player
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import _


def pair_up(drive: Drive, player: Player, partner_id: int | None) -> None:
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
    drive.players.filter(pk=player.pk).update(partner=partner)
    player.partner = partner
