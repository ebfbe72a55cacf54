"""A drive to explore, which plays itself a hand at a time."""

import secrets
from random import Random

from django.db import transaction

from whistdrive.clubs.models import Club
from whistdrive.drives.models import Drive
from whistdrive.drives.reading.sittings import Sittings, Slot
from whistdrive.drives.services.players import Newcomer, add_players
from whistdrive.drives.services.progress import start
from whistdrive.drives.services.results import save_result
from whistdrive.drives.services.setup import create_drive
from whistdrive.drives.services.writing import Actor, lock, require_playing
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

LADIES = """Beryl Ashworth, Nesta Pugh, Iris Okafor, Maud Tranter, Gwen Sandhu, Peggy Lomax,
    Connie Marchetti, Dilys Howell, Vera Nowak, Joyce Pickering, Anita Desai, Winnie Thackeray"""
GENTS = """Arthur Bellamy, Emrys Vaughan, Clive Osei, Norman Tibbs, Desmond Yeo, Walter Gill,
    Ivor Prentice, Ravi Menon, Horace Quill, Lionel Stroud, Fergus Baird, Percy Whitlock"""


@transaction.atomic
def add_sample(club: Club, *, by: Actor) -> Drive:
    """Twenty-four players, halfway through their evening."""
    drive = create_drive(club, by=by, name=str(_("Sample drive")), is_sample=True)
    newcomers = [
        Newcomer(name, role)
        for couple in zip(LADIES.split(","), GENTS.split(","), strict=True)
        for name, role in zip(couple, ("lady", "gent"), strict=True)
    ]
    add_players(drive, newcomers, by=by)
    start(drive, by=by)
    for _round in range(drive.rounds // 2):
        play_on(drive, by=by)
    return drive


@transaction.atomic
def play_on(drive: Drive, *, by: Actor) -> None:
    """Makes up each score that is missing, as far as the hand being played."""
    drive = lock(drive)
    if not drive.is_sample:
        raise Refused(_("Only a sample drive plays by itself."))
    require_playing(drive)
    slots: list[Slot] = Sittings(drive).missing(drive.round)
    if not slots:
        raise Refused(_("Every hand has been played."))
    for slot in slots:
        tricks = round(Random(f"{drive.seed} {slot}").triangular(1, 12))
        save_result(drive, slot, {"ns_tricks": tricks}, key=secrets.token_urlsafe(), by=by)
