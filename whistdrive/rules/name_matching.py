"""Whether two names are the same, or might belong to the same person."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from whistdrive.rules.names import TITLES, tidy

CLOSE = 0.88
_PET_NAMES = """margaret maggie meg peggy; elizabeth liz betty beth bess; william bill billy;
    robert bob bobby; richard dick rick; john jack; james jim jimmy; thomas tom tommy;
    edward ted eddie; anthony tony; michael mike mick; david dave dai; henry harry; andrew andy;
    katherine catherine kate kathy cathy; dorothy dot; susan sue; joseph joe; charles charlie;
    stephen steven steve; patricia trish; jennifer jenny; sarah sally; mary molly"""
_FAMILY = {name: at for at, names in enumerate(_PET_NAMES.split(";")) for name in names.split()}


class _Parts(NamedTuple):
    words: list[str]
    numbers: list[str]
    spelling: str
    letters: set[str]


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """Without what varies as people type: capitals, accents and punctuation."""
    bare = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFD", tidy(name).casefold()))
    return " ".join(re.sub(r"[.,\-]", " ", bare).split()) or name


def alike(one: str, other: str) -> bool:
    """Close enough to ask about. Only a person can say that they are the same."""
    return _alike(_parts(one), _parts(other))


@lru_cache(maxsize=32)
def look_alikes(names: tuple[tuple[int, str], ...]) -> tuple[tuple[int, int], ...]:
    """The keys of each pair. Remembered, because a club's names seldom change."""
    parts = {key: _parts(name) for key, name in names}
    pairs = worth_comparing(dict(names))
    return tuple((one, other) for one, other in pairs if _alike(parts[one], parts[other]))


def _alike(one: _Parts, other: _Parts) -> bool:
    if len(other.words) < len(one.words):
        one, other = other, one
    fewer, more = one.words, other.words
    if sorted(fewer) == sorted(more):
        return True
    if one.numbers != other.numbers:
        return False
    if len(fewer) == 1 and fewer[0] in (more[0], more[-1]):
        return True
    if fewer[-1] == more[-1] and _same_first_name(fewer[0], more[0]):
        return True
    if fewer[0] == more[0] and (fewer[-1] == more[-1][0] or more[-1] == fewer[-1][0]):
        return True
    # A letter that only one of them has cannot match, which rules out most pairs cheaply.
    length = len(one.spelling) + len(other.spelling)
    if (length - len(one.letters ^ other.letters)) / length < CLOSE:
        return False
    spelling = SequenceMatcher(None, one.spelling, other.spelling)
    return spelling.quick_ratio() >= CLOSE and spelling.ratio() >= CLOSE


def worth_comparing(names: Mapping[int, str]) -> Iterator[tuple[int, int]]:
    """Each pair, lower key first, in which some word starts the same way."""
    starting: dict[str, list[int]] = defaultdict(list)
    for key in sorted(names):
        starts = {word[:3] for word in _words(names[key])}
        for earlier in sorted({one for start in starts for one in starting[start]}):
            yield earlier, key
        for start in starts:
            starting[start].append(key)


def _parts(name: str) -> _Parts:
    words = _words(name)
    spelling = "".join(words)
    return _Parts(words, [word for word in words if word.isdigit()], spelling, set(spelling))


def _words(name: str) -> list[str]:
    words = folded(name).split()
    return [word for word in words if word not in TITLES] or words


def _same_first_name(one: str, other: str) -> bool:
    is_short_for = one.startswith(other) or other.startswith(one)
    return is_short_for or _FAMILY.get(one, -1) == _FAMILY.get(other)
