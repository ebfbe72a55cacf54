"""A few lines about the evening, to paste into a newsletter."""

from zoneinfo import ZoneInfo

from django.utils.formats import date_format
from django.utils.text import capfirst

from whistdrive.drives.reading.evening import Evening
from whistdrive.rules.words import Words, _, ngettext


def notice(evening: Evening) -> str:
    drive = evening.drive
    day = drive.held_at.astimezone(ZoneInfo(drive.club.time_zone))
    tables = max(map(drive.tables_in, range(1, drive.last_round + 1)), default=0)
    words = {"name": drive.name, "day": date_format(day, "l j F Y"), "cause": drive.cause}
    opening: list[Words] = [
        _("%(name)s was held on %(day)s, in aid of %(cause)s.", **words)
        if drive.cause
        else _("%(name)s was held on %(day)s.", **words),
        ngettext("There was %(count)s table.", "There were %(count)s tables.", tables),
    ]
    winners = [f"{capfirst(one.title)}: {one.names}{one.score}." for one in evening.prizes.won]
    closing: list[Words] = [_("Thank you to everyone who came.")]
    if drive.raised:
        closing.insert(0, _("The evening raised %(sum)s.", sum=drive.raised))
    paragraphs = [" ".join(map(str, opening)), "\n".join(winners), " ".join(map(str, closing))]
    return "\n\n".join(filter(None, paragraphs))
