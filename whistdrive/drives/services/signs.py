"""Links for tables that are not seated yet, so that their signs can be printed at home."""

from django.db import transaction

from whistdrive.drives.models import Drive, Link, links_of
from whistdrive.drives.services import links
from whistdrive.drives.services.writing import Actor, lock, record, require_unfinished
from whistdrive.rules import limits
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import _

MOST_TABLES = limits.PLAYERS // 4


@transaction.atomic
def number_tables(drive: Drive, count: int, *, by: Actor) -> None:
    """Makes sure that tables 1 to `count` each have a link. The start keeps them."""
    drive = lock(drive)
    require_unfinished(drive)
    if not 1 <= count <= MOST_TABLES:
        raise Impossible("count", _("Print signs for 1 to %(most)s tables.", most=MOST_TABLES))
    signed = {link.table for link in links_of(drive, Link.Scope.TABLE)}
    if lacking := [table for table in range(1, count + 1) if table not in signed]:
        links.issue([Link(drive=drive, scope=Link.Scope.TABLE, table=one) for one in lacking])
        record(drive, "tables_numbered", by, count=count)
