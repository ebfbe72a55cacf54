"""Erased people in a file. A random key, and no name, says that two drives had the same one."""

from whistdrive.clubs.models import Club, Regular
from whistdrive.drives.models import Player
from whistdrive.exchange.erasure import next_alias


def match_erased(club: Club, keyed: list[tuple[Player, str]]) -> None:
    """A file from before keys has only "Anonymous 3" to go by. The caller saves the players."""
    erased = club.regulars.filter(is_erased=True)
    for player, given in keyed:
        key = given or player.name
        regular = erased.filter(erased_key=key).first()
        if regular is None:
            name = next_alias(club) if erased.filter(name=player.name).exists() else player.name
            regular = Regular.objects.create(
                club=club, name=name, is_active=False, is_erased=True, erased_key=key
            )
        player.regular, player.name = regular, regular.name
