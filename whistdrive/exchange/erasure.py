"""Erasing a person: their name goes from the club's records, and every score stays."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from django.db import models, transaction

from whistdrive.clubs.models import Club, Regular, regulars_of
from whistdrive.drives.models import Drive, Player
from whistdrive.drives.services.club import lock_club
from whistdrive.drives.services.players import still_in
from whistdrive.drives.services.regulars import still_known
from whistdrive.drives.services.writing import Actor, announce, record
from whistdrive.exchange import backups
from whistdrive.rules.mentions import parts, replaced
from whistdrive.rules.name_matching import folded
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

GAP = "…"  # no longer than any name, so the text still fits its column
LOG_TRIES = 70  # about 20 seconds
Swaps = Mapping[str, str | None]


@transaction.atomic
def erase_regular(regular: Regular, *, by: Actor) -> None:
    club = lock_club(regular.club_id)
    _erase(club, still_known(regular), by)


@transaction.atomic
def erase_player(player: Player, *, by: Actor) -> None:
    """The whole person if they are a regular. A stand-in need not be one."""
    club = lock_club(player.drive.club_id)
    player = still_in(player.drive, player)
    if player.regular and player.regular.is_erased:
        raise Refused(_("This name has been erased already."))
    if player.regular is None:
        player.regular = club.regulars.create(name=player.name)
        player.save(update_fields=["regular"])
    _erase(club, player.regular, by)


def _erase(club: Club, regular: Regular, by: Actor) -> None:
    names = {regular.name, *regular.other_names, *regular.players.values_list("name", flat=True)}
    others = list(regulars_of(club).exclude(pk=regular.pk))
    # A name that nobody else in the club has is theirs even where they only stood in.
    own = {folded(name) for name in names} - {folded(one.name) for one in others}
    unlinked = Player.objects.filter(drive__club=club, drive__is_sample=False, regular=None)
    strays = [one.pk for one in unlinked if folded(one.name) in own and len(parts(one.name)) > 1]
    unlinked.filter(pk__in=strays).update(regular=regular)

    number = club.regulars.filter(is_erased=True).count() + 1
    alias = str(_("Anonymous %(number)s", number=number))
    attended = set(regular.players.values_list("drive", flat=True))
    regular.players.update(name=alias, is_a_guess=False)
    if attended:
        Regular(regular.pk, club=club, name=alias, is_active=False, is_erased=True).save()
    else:
        regular.delete()

    # One word, such as "May", is too little to go on in a drive that they were not at.
    in_full: Swaps = {name: GAP for name in names if len(name.split()) > 1}
    for drive in club.drives.defer("plan"):
        if drive.pk in attended:
            in_part = dict.fromkeys([*names, *(p for name in names for p in parts(name))], GAP)
            _scrub_drive(drive, dict.fromkeys(names, GAP), in_part)
            record(drive, "player_erased", by)
        elif _scrub_drive(drive, in_full, in_full):
            announce(drive)
    for other in others:
        other.other_names = [name for name in other.other_names if folded(name) not in own]
    Regular.objects.bulk_update(others, ["other_names"], batch_size=200)
    _scrub(others, ["note"], in_full)
    _scrub([club, *club.seasons.all()], ["name"], in_full)
    _scrub(club.letters.all(), ["subject", "body"], in_full)
    transaction.on_commit(_clear_old_pages, robust=True)


def _scrub_drive(drive: Drive, in_titles: Swaps, in_reasons: Swaps) -> bool:
    """Somebody else's full name is left whole, though it may share a word with theirs."""
    present = dict.fromkeys(drive.players.values_list("name", flat=True))
    spared: Swaps = {name: None for name in present if len(name.split()) > 1}
    in_titles, in_reasons = {**in_titles, **spared}, {**in_reasons, **spared}
    prizes = [{**one, "title": replaced(one["title"], in_titles)} for one in drive.prizes]
    changed = [
        prizes != drive.prizes,
        _scrub([drive], ["name", "cause", "raised", "lady_name", "gent_name"], in_titles),
        _scrub(drive.matches.defer("deal"), ["title"], in_titles),
        _scrub(drive.results.exclude(reason=""), ["reason"], in_reasons),
        _scrub(drive.score_lines.exclude(reason=""), ["reason"], in_reasons),
    ]
    if prizes != drive.prizes:
        drive.prizes = prizes
        drive.save(update_fields=["prizes"])
    return any(changed)


def _scrub(rows: Iterable[models.Model], fields: list[str], swaps: Swaps) -> bool:
    changed = False
    for row in rows:
        was: dict[str, Any] = {field: getattr(row, field) for field in fields}
        now = {field: replaced(text, swaps) for field, text in was.items()}
        if now != was:
            type(row)._default_manager.filter(pk=row.pk).update(**now)
            changed = True
    return changed


def _clear_old_pages() -> None:
    """SQLite leaves old text in the file's free space, and in its log."""
    if not backups.is_embedded():
        return
    with backups.opened(backups.database_file()) as database:
        database.execute("VACUUM")
        # Emptying the log holds up every writer while it waits for a reader, such as an export.
        database.execute("PRAGMA busy_timeout = 50")
        for _try in range(LOG_TRIES):
            is_busy, *_pages = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not is_busy:
                return
            time.sleep(0.25)
