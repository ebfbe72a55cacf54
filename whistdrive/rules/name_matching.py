"""Whether two names are the same, or might belong to the same person."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from whistdrive.rules.first_names import same_first_name
from whistdrive.rules.names import EVERYDAY_TITLES, TITLES, tidy

CLOSE = 0.88
APOSTROPHES = "'’‘ʼ`´"
# Letters that Unicode does not take apart. static/club/finding.js has the same.
_PLAIN = str.maketrans(
    dict(zip("øłđðħı", "olddhi", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys(APOSTROPHES, "")
    | dict.fromkeys(".,-‐‑–—", " ")
)


class _Parts(NamedTuple):
    words: list[str]
    numbers: list[str]
    spelling: str
    letters: set[str]


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """Without what varies as people type: capitals, accents and punctuation."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", tidy(name).casefold()))
    return " ".join(bare.translate(_PLAIN).split()) or name


def alphabetical(name: str) -> str:
    """What names are sorted by: Éva is among the Es, and Stand-in 2 comes before Stand-in 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(6), folded(name))


def is_only_a_title(name: str) -> bool:
    """Not "Mrs Lord", whose surname only looks like one."""
    words = [word for word in folded(name).split() if word not in ("&", "and")]
    return set(words) <= EVERYDAY_TITLES or (len(words) == 1 and words[0] in TITLES)


def is_bare(name: str) -> bool:
    """Too little to say who somebody is: "Jim", or "Mr". Some scripts put no space in a name."""
    words = re.findall(r"[^\s.,]+", name)
    return is_only_a_title(name) or (len(words) == 1 and name.lower() != name.upper())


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
    if fewer[-1] == more[-1] and same_first_name(fewer[0], more[0]):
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
