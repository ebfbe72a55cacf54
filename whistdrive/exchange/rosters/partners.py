"""A partner who is named on one line may have signed up on another, and is still one person."""

from collections import defaultdict

from whistdrive.exchange.rosters.lines import Line
from whistdrive.rules.name_matching import folded
from whistdrive.rules.words import _


def settle_partners(lines: list[Line], *, pairs_are_fixed: bool) -> None:
    own: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        if line.people:
            own[folded(line.people[0].name)].append(line)
    first_names = {name.partition(" ")[0] for name in own if " " in name}
    named: dict[str, Line] = {}
    for line in lines:
        if line.left_out or not line.has_partner_column:
            continue
        partner = line.people[1]
        name = folded(partner.name)
        others = [other for other in own.get(name, []) if other is not line]
        if others and not pairs_are_fixed:
            del line.people[1]
        elif others:
            _bring_together(line, others)
        elif name in named or name in first_names:
            message = _("Line %(line)s has the partner “%(name)s”, who may be on another line too.")
            line.doubt(message, name=partner.name)
        elif not pairs_are_fixed:
            message = _(
                "Line %(line)s has the partner “%(name)s”, but this drive has no fixed pairs."
                " Is that another player?"
            )
            line.doubt(message, name=partner.name)
        named[name] = line
    if not pairs_are_fixed:
        for line in lines:
            line.people = [one._replace(with_previous=False) for one in line.people]


def _bring_together(line: Line, others: list[Line]) -> None:
    player, partner = line.people
    willing = [
        other
        for other in others
        if not other.left_out
        and [folded(one.name) for one in other.people[1:]] in ([], [folded(player.name)])
    ]
    if len(willing) != 1:
        del line.people[1]
        message = _("Line %(line)s has the partner “%(name)s”, but line %(other)s does not agree.")
        line.doubt(message, name=partner.name, other=others[-1].number)
        return
    [other] = willing
    line.people[1] = other.people[0]._replace(
        with_previous=True, role=other.people[0].role or partner.role
    )
    other.people, other.left_out = [], _("Already in, as the partner on line %(n)s", n=line.number)
