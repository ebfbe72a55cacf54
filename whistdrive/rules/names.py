"""People's names: tidying them, shortening them and telling namesakes apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping

from whistdrive.rules.words import _

TITLES = {"mr", "mrs", "miss", "ms", "mx", "dr", "rev", "revd", "sir", "dame", "lady", "lord"}
TITLES |= {"fr", "father", "sister", "canon", "major", "captain", "col", "cllr", "prof", "the"}
_SUFFIXES = {"jr", "jnr", "junior", "sr", "snr", "senior", "mbe", "obe", "cbe", "ii", "iii"}
BRIEF = 18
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
            and word not in TITLES
        )

    return {n: first if will_do(first) else names[n] for n, first in firsts.items()}


def brief(names: Mapping[int, str]) -> dict[int, str]:
    """A long name loses its title, then its surname. Any that are then alike have their numbers."""

    def cut(name: str) -> str:
        words = name.split()
        while len(words) > 2 and words[0].casefold().rstrip(".") in TITLES:
            del words[0]
        forms = (name, " ".join(words))
        return next((form for form in forms if len(form) <= BRIEF), initialled(name))

    return told_apart({number: cut(name) for number, name in names.items()})


def clipped(names: Mapping[int, str], number: int, most: int) -> str:
    """For a chart's label. One that is cut to look like another ends with its card number."""
    name = names[number]
    if len(name) <= most:
        return name
    is_shared = sum(other.startswith(name[: most - 1]) for other in names.values()) > 1
    ending = f"… {number}" if is_shared else "…"
    return name[: most - len(ending)].rstrip() + ending


def initialled(name: str) -> str:
    """For public pages: "Margaret H." A name of one word has no surname to hide."""
    name = re.sub(r"(?<=.)\(.*", "", name)
    surname, comma, rest = name.partition(",")
    words = _plain_words(name)
    if comma and _plain_words(rest):
        words = _plain_words(rest) + _plain_words(surname)
    numbers = [word for word in words if word.isdigit()]
    words = [word for word in words if not word.isdigit()]
    while len(words) > 2 and words[0].casefold().rstrip(".") in TITLES:
        del words[0]
    if len(words) < 2:
        return " ".join(words + numbers) or name
    initial = next((letter for letter in words[-1] if letter.isalpha()), "")
    return " ".join([words[0], *([f"{initial.upper()}."] if initial else []), *numbers])


def _plain_words(name: str) -> list[str]:
    words = name.replace(".", ". ").replace(",", " ").split()
    return [word for word in words if word.casefold().rstrip(".") not in _SUFFIXES]
