"""Finding somebody from what is typed in a box. static/club/finding.js does the same."""

import re
from collections.abc import Mapping
from itertools import pairwise

from whistdrive.rules.name_matching import APOSTROPHES, folded
from whistdrive.rules.names import EVERYDAY_TITLES, TITLES

_BETWEEN = re.compile(r'[\s()"“”&/]+')


def found(names: Mapping[int, str], typed: str) -> list[int]:
    """Whoever has that very name, or else everyone whom it fits."""
    if not _words(typed):
        return []
    return called(names, typed) or [key for key, name in names.items() if fits(name, typed)]


def called(names: Mapping[int, str], typed: str) -> list[int]:
    return [key for key, name in names.items() if folded(name) == folded(typed)]


def fits(name: str, typed: str) -> bool:
    """Each typed word starts a word of the name, in any order. A title need not be in the name."""
    wanted, words = _words(typed), _words(name)
    titles = [EVERYDAY_TITLES.intersection(one) for one in (wanted, words)]
    if all(titles) and len(wanted) > 1 and titles[0].isdisjoint(titles[1]):
        return False
    while len(wanted) > 1 and wanted[0] in TITLES and wanted[0] not in words:
        del wanted[0]
    pieces = _words(re.sub(f"[{APOSTROPHES}]", " ", name))  # "Brien", for O'Brien
    return _start(wanted, words) or _start(wanted, pieces)


def _start(wanted: list[str], words: list[str]) -> bool:
    free = list(words)
    for one in sorted(wanted, key=len, reverse=True):
        if word := next((word for word in free if word.startswith(one)), None):
            free.remove(word)
        elif one not in map("".join, pairwise(words)):  # "MacDonald", for Mac Donald
            return False
    return True


def _words(text: str) -> list[str]:
    return [word for word in _BETWEEN.split(folded(text)) if word]
