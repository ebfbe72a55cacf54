"""A table's sign, with the movement as it applies there."""

from typing import NamedTuple

from whistdrive.drives.models import Drive, Link, links_of
from whistdrive.drives.reading.evening import Evening
from whistdrive.rules.seating.room import Place, Role, Seating
from whistdrive.rules.table import Side
from whistdrive.rules.words import Phrase, _
from whistdrive.web.display.moves import Move


class Sign(NamedTuple):
    link: Link
    moves: list[Move]
    exception: Phrase | None


def table_signs(evening: Evening, tables: int) -> list[Sign]:
    drive, exception = evening.drive, _for_those_who_stay_put(evening)
    links = links_of(drive, Link.Scope.TABLE).filter(table__lte=tables).order_by("table")
    return [Sign(link, moves_from(drive, link.table or 0, tables), exception) for link in links]


def moves_from(drive: Drive, table: int, tables: int) -> list[Move]:
    """Those who leave first. Empty where people cannot tell for themselves."""
    routes = drive.movement_rules.routes(Seating(tables), table, Side.EW, frozenset())
    if not routes:
        return []
    if all(to.table == table for to in routes.values()):
        if any(to.side != routes[place.opposite].side for place, to in routes.items()):
            return [Move(_("Each %(gent)s", **drive.role_names), _("takes the other’s seat"))]
        return [Move(_("Everyone"), _("stays"))]
    found = []
    for side in (Side.EW, Side.NS):
        lady, gent = (routes[Place(table, side, role)] for role in Role)
        if lady.opposite == gent:
            found.append(_move(_who(drive, side, _("pair")), table, lady))
            continue
        found.append(_move(_who(drive, side, drive.role_names[Role.LADY]), table, lady))
        who = _who(drive, side, drive.role_names[Role.GENT])
        splits = lady.table == gent.table == table
        found.append(Move(who, _("moves one seat left")) if splits else _move(who, table, gent))
    return sorted(found, key=lambda move: not move.travels)


def _move(who: Phrase, table: int, to: Place) -> Move:
    if to.table == table:
        return Move(who, _("stays"))
    return Move(who, _("to table\u00a0%(table)s", table=to.table), travels=True)


def _who(drive: Drive, side: Side, role: object) -> Phrase:
    """The routes were asked for with east-west winning."""
    if drive.movement_rules.follows_results:
        told = _("Winning %(role)s") if side is Side.EW else _("Losing %(role)s")
    else:
        told = _("East–west %(role)s") if side is Side.EW else _("North–south %(role)s")
    return told.given(role=role)


def _for_those_who_stay_put(evening: Evening) -> Phrase | None:
    if not (evening.movement.seats_itself and any(one.stationary for one in evening.entrants)):
        return None
    if evening.movement.fixed_pairs:
        return _("If a pair stays put, the other pair moves for them.")
    return _(
        "If a player stays put, the other %(lady)s or %(gent)s moves for them.",
        **evening.drive.role_names,
    )
