"""What the words in a list's cells mean."""

import re
import unicodedata

from whistdrive.rules.names import TITLES


def key(cell: str) -> str:
    """Cells are compared with everything but their letters taken out."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", cell).casefold()))


def words_of(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", cell).casefold())


def among(text: str) -> set[str]:
    return set(text.split())


ROLES = dict.fromkeys(among("lady ladies l f female woman women w"), "lady")
ROLES |= dict.fromkeys(among("gent gents gentleman gentlemen g m male man men"), "gent")
BLANK = {""} | among("na none nil tbc tba unknown notknown")
NO_ROLE = BLANK | among(
    "either any both x other nonbinary prefernottosay rathernotsay dontmind nopreference player"
    " member guest visitor committee chair chairman vicechair president secretary treasurer"
    " organiser captain helper volunteer mc"
)
YES, NO = among("y yes true x"), among("n no false")
NOT_NAMES = YES | NO | set(ROLES) | among("paid unpaid cash card cheque anonymous")
NO_PARTNER = (
    BLANK | YES | NO | among("any anyone anybody single solo alone nobody noone self myself")
)
UNNAMED = among("partner guest friend wife husband other one another family")
GONE = among(
    "cancelled canceled refunded fullyrefunded notattending notcoming notgoing declined withdrawn"
    " withdrew apologies deleted void voided deceased resigned cantcome cantmakeit"
)
UNSURE = re.compile(
    r"\b(?:maybe|perhaps|possibly|tentative|unsure|wait(?:ing)? ?list(?:ed)?|reserve|lapsed|expired"
    r"|inactive|left|transferred|failed|abandoned|refund\w*|cancel\w*|not (?:sure|attend\w*))\b",
    re.IGNORECASE,
)
PARTICLES = among("van von der den de la le du da di del della dos ter ten ap ab al el st")
OF_THE_EVENT = among(
    "whist drive list players names club hall village institute society association church parish"
    " supper harvest christmas easter charity annual evening night members attendees entries"
    " register sheet report venue date organiser event"
)
SURNAMES_TOO = among("hall church parish list christmas easter night charity")
_KINDS_OF_LIST = among(
    "guest player entry door name member the my our booking final attendance attendee membership"
    " ticket full new signup monday tuesday wednesday thursday friday saturday sunday"
)
_SUFFIX = re.compile(r"(?:[JjSs]n?r|[Jj]unior|[Ss]enior|Esq|[MOC]BE|BEM|JP|II|III)\.?")
_INITIALS = re.compile(r"(?:[^\W\d_](?:\. ?| |$)){1,4}")


def is_suffix(cell: str) -> bool:
    return bool(_SUFFIX.fullmatch(cell))


def is_initials(cell: str) -> bool:
    return bool(_INITIALS.fullmatch(cell)) or (len(cell) == 2 and cell.isalpha() and cell.isupper())


def is_title(word: str) -> bool:
    return key(word) in TITLES


def could_be_a_name(cell: str) -> bool:
    return bool(key(cell)) and key(cell) not in NOT_NAMES and "@" not in cell


def looks_like_a_person(cell: str) -> bool:
    """Stricter: for a line that might as well be a title."""
    words = words_of(cell)
    if len(words) == 2 and words[1] in SURNAMES_TOO and words[0] not in _KINDS_OF_LIST:
        del words[1]
    is_plain = not re.search(r"[\d:]", cell) and not OF_THE_EVENT.intersection(words)
    return could_be_a_name(cell) and is_plain and len(words) <= 5
