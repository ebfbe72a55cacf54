"""Reading the club's list of regulars."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice

from django.db.models import Count, Q, QuerySet

from whistdrive.clubs.models import Club, Regular, regulars_of
from whistdrive.drives.models import Drive, Player
from whistdrive.rules.name_matching import alphabetical, folded, look_alikes

MOST_SUGGESTED = 20


def counting_drives(club: Club) -> QuerySet[Regular]:
    return regulars_of(club).annotate(
        drives=Count("players__drive", distinct=True, filter=Q(players__drive__binned_at=None))
    )


def in_order(regulars: Iterable[Regular]) -> list[Regular]:
    return sorted(regulars, key=lambda one: (alphabetical(one.name), one.pk))


def labels(regulars: Iterable[Regular]) -> dict[int, str]:
    """For organisers, in order of name, each with their note."""
    return numbered({one.pk: one.label for one in in_order(regulars)})


def numbered(names: dict[int, str]) -> dict[int, str]:
    """Namesakes are numbered in the order in which they joined."""
    uses, seen, told = Counter(map(folded, names.values())), Counter[str](), dict(names)
    for id in sorted(names):
        if uses[key := folded(names[id])] > 1:
            seen[key] += 1
            told[id] = f"{names[id]} ({seen[key]})"
    return told


def drives_shared(one: Regular, other: Regular) -> list[Drive]:
    both = Drive.objects.filter(players__regular=one).filter(players__regular=other)
    return list(both.only("name").distinct().order_by("pk"))


def guesses(club: Club) -> QuerySet[Player]:
    """Players who might be either of two regulars."""
    players = Player.objects.filter(drive__club=club, drive__binned_at=None, is_a_guess=True)
    return players.select_related("drive").defer("drive__plan").order_by("drive", "number")


def likely_duplicates(club: Club) -> list[tuple[Regular, Regular]]:
    """Names that look alike, and have never been in the same drive."""
    alike = look_alikes(tuple(regulars_of(club).order_by("pk").values_list("pk", "name")))
    regulars = regulars_of(club).in_bulk({id for pair in alike for id in pair})
    drives: dict[int, set[int]] = defaultdict(set)
    players = Player.objects.filter(regular__in=regulars)
    for regular, drive in players.values_list("regular", "drive"):
        drives[regular].add(drive)
    pairs = (
        (regulars[one], regulars[other])
        for one, other in alike
        if {one, other} <= regulars.keys()  # unless merged a moment ago
        and drives[one].isdisjoint(drives[other])
        and one not in regulars[other].different_from
        and other not in regulars[one].different_from
    )
    return list(islice(pairs, MOST_SUGGESTED))
