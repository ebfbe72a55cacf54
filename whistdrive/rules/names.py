"""People's names as they are typed: tidying them, and the titles that go before them."""

import unicodedata

EVERYDAY_TITLES = {"mr", "mrs", "miss", "ms", "mx"}
TITLES = EVERYDAY_TITLES | {"dr", "rev", "revd", "sir", "dame", "lady", "lord"}
TITLES |= {"fr", "father", "sister", "canon", "major", "captain", "col", "cllr", "prof", "the"}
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
