"""Issuing links, and players claiming theirs."""

import secrets
from collections.abc import Sequence

from django.db import transaction

from whistdrive.drives.models import Drive, Link, Player, links_of
from whistdrive.drives.services.writing import Actor, lock, record, require_playing
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words, and no 0 or 1 to mistake
CODE_LENGTH = 6


def issue(links: Sequence[Link]) -> None:
    codes: set[str] = set()
    while len(codes) < len(links):
        codes.update(_new_code() for _link in range(len(links) - len(codes)))
        codes -= set(Link.objects.filter(code__in=codes).values_list("code", flat=True))
    for link, code in zip(links, codes, strict=True):
        link.code = code
    Link.objects.bulk_create(links)


def open_tables(drive: Drive) -> None:
    """Gives a link to each table of the plan that lacks one."""
    tables = max(drive.tables_in(round) for round in range(1, drive.rounds + 1))
    have = set(links_of(drive, Link.Scope.TABLE).values_list("table", flat=True))
    lacking = [table for table in range(1, tables + 1) if table not in have]
    issue([Link(drive=drive, scope=Link.Scope.TABLE, table=table) for table in lacking])


@transaction.atomic
def claim(player: Player, *, by: Actor) -> Link:
    """Hands a player's link to the first phone that asks for it at their table."""
    drive = lock(player.drive)
    require_playing(drive)
    link = links_of(drive, Link.Scope.PLAYER).get(player=player)
    if link.is_claimed:
        raise Refused(
            _(
                "%(name)s’s page is already on another phone. If that is a mistake, ask the"
                " organiser.",
                name=player.name,
            )
        )
    link.is_claimed = True
    link.save(update_fields=["is_claimed"])
    record(drive, "claimed", by, player=player.pk)
    return link


def note_opened(link: Link) -> None:
    """A link opened from a card is claimed too, so nobody can take it at a table."""
    Link.objects.filter(pk=link.pk).update(is_claimed=True)


@transaction.atomic
def reissue(link: Link, *, by: Actor) -> Link:
    """The old link stops working. For a player, this also undoes a claim."""
    drive = lock(link.drive)
    same = {"scope": link.scope, "table": link.table, "player_id": link.player_id}
    drive.links.filter(**same).update(is_revoked=True)
    fresh = Link(drive=drive, **same)
    issue([fresh])
    record(drive, "reissued", by, link=fresh.pk)
    return fresh


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
