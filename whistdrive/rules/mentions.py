"""Finding people's names in what somebody has typed, to put something else there."""

import re
import unicodedata
from collections.abc import Mapping

from whistdrive.rules.name_matching import folded
from whistdrive.rules.names import TITLES

_PARTICLES = {"de", "la", "le", "du", "van", "von", "der", "of", "and", "at", "from"}
_WORD = re.compile(r"[^\s!-&(-/:-@\[-`{-~“”‘…–—]+")
_AROUND = re.compile(r"(['’]*)(.*?)(['’][sS]|['’]*)")


def parts(name: str) -> list[str]:
    """The words of a name that could stand for the person on their own."""
    words = (folded(word) for word in _WORD.findall(name))
    vague = TITLES | _PARTICLES
    return [word for word in words if len(word) > 1 and not word.isdigit() and word not in vague]


def replaced(text: str, names: Mapping[str, str | None]) -> str:
    """Swaps whole words, longest name first. A name that maps to None is left as it is."""
    wanted = {tuple(word for word, _from, _to in _words(name)): new for name, new in names.items()}
    text = unicodedata.normalize("NFC", text)
    words, longest = _words(text), max(map(len, wanted), default=0)
    pieces, done, at = [], 0, 0
    while at < len(words):
        for length in range(min(longest, len(words) - at), 0, -1):
            key = tuple(word for word, _from, _to in words[at : at + length])
            if key in wanted:
                if (new := wanted[key]) is not None:
                    pieces += [text[done : words[at][1]], new]
                    done = words[at + length - 1][2]
                at += length - 1
                break
        at += 1
    return "".join([*pieces, text[done:]])


def _words(text: str) -> list[tuple[str, int, int]]:
    """Each folded, and where it lies, less any quotes or possessive."""
    found = (_AROUND.fullmatch(text, *word.span()) for word in _WORD.finditer(text))
    return [(folded(one[2]), *one.span(2)) for one in found if one and one[2]]
