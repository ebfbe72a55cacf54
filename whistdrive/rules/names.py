"""People's names: tidying them, shortening them and telling namesakes apart."""

import unicodedata
from collections import Counter
from collections.abc import Mapping

from whistdrive.rules.words import _

_TITLES = {"mr", "mrs", "miss", "ms", "mx", "dr", "rev", "revd", "sir", "dame", "lady", "lord"}
_TITLES |= {"fr", "father", "sister", "canon", "major", "captain", "col", "cllr", "prof", "the"}
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts


def tidy(text: str) -> str:
    """One line, singly spaced, without control characters."""
    words = unicodedata.normalize("NFC", text).split()
    kept = (
        letter
        for letter in " ".join(words)
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """Namesakes carry their card numbers."""
    uses = Counter(name.casefold() for name in names.values())
    return {
        number: name
        if uses[name.casefold()] == 1
        else str(_("%(name)s (no. %(number)s)", name=name, number=number))
        for number, name in names.items()
    }


def shortened(names: Mapping[int, str]) -> dict[int, str]:
    """The first name alone, where nobody else in the room answers to it."""
    firsts = {number: name.split()[0] for number, name in names.items()}
    uses = Counter(first.casefold() for first in firsts.values())

    def will_do(first: str) -> bool:
        word = first.casefold()
        return (
            uses[word] == 1
            and word != "stand-in"
            and len(word) > 1
            and word[-1].isalpha()
            and word not in _TITLES
        )

    return {n: first if will_do(first) else names[n] for n, first in firsts.items()}
