"""Finding a link by its token, and saying where it leads."""

from typing import TypeVar

from django.conf import settings
from django.db.models.base import ModelState
from django.http import HttpRequest
from django.urls import reverse

from whistdrive.drives.models import Drive, Link, Player
from whistdrive.drives.reading import bulk_rows

Row = TypeVar("Row", Drive, Link, Player)

FIND = """
    SELECT link.id, link."table", link.card, link.is_claimed,
           drive.id, drive.version, drive.channel, player.id, player.number
    FROM drives_link AS link
    JOIN drives_drive AS drive ON drive.id = link.drive_id
    LEFT JOIN drives_player AS player ON player.id = link.player_id
    WHERE link.token = %s AND link.scope = %s AND NOT link.is_revoked
"""


def link_with(token: str, scope: str) -> Link | None:
    """With just enough of its drive and player for a page. Their other fields load if asked for."""
    for id, table, card, is_claimed, drive, version, channel, player, number in bulk_rows.rows(
        FIND, token, str(scope)
    ):
        link = _partly(
            Link,
            id=id,
            drive_id=drive,
            scope=str(scope),
            table=table,
            player_id=player,
            card=card,
            token=token,
            is_claimed=bool(is_claimed),
            is_revoked=False,
        )
        link.drive = _partly(Drive, id=drive, version=version, channel=channel)
        link.player = player and _partly(Player, id=player, drive_id=drive, number=number)
        return link
    return None


def _partly(model: type[Row], **fields: object) -> Row:
    """Made as unpickling makes one, which skips the fifty fields that are not wanted."""
    row = model.__new__(model)
    vars(row).update(fields, _state=ModelState())
    row._state.db, row._state.adding = "default", False
    return row


def site_url(request: HttpRequest) -> str:
    """The address that the caller came by."""
    public: str = settings.PUBLIC_URL
    return public or f"{request.scheme}://{request.get_host()}"


def path_of(link: Link) -> str:
    return reverse(link.scope, args=[link.token])
