"""Noticing names that were decoded wrongly, and showing how else they might be read."""

import re
from contextlib import suppress

from whistdrive.rules.words import _

ENCODINGS = {
    "utf-8": _("Unicode (UTF-8)"),
    "cp1252": _("Windows, Western European"),
    "mac_roman": _("Older Mac"),
    "cp850": _("MS-DOS"),
    "cp1250": _("Windows, Central European"),
    "iso8859_14": _("Welsh and Gaelic"),
    "cp1257": _("Windows, Baltic"),
    "cp1254": _("Windows, Turkish"),
    "cp1251": _("Windows, Cyrillic"),
    "cp1253": _("Windows, Greek"),
    "cp1255": _("Windows, Hebrew"),
    "cp1256": _("Windows, Arabic"),
    "gb18030": _("Chinese"),
    "cp932": _("Japanese"),
    "utf-16-le": _("Unicode (UTF-16)"),
}
_SIGN = "[ƒ‚„†‡ˆ‰‹›˜™¡-¬®-³µ¶¸-¿×÷]"
_ODD = re.compile(
    rf"[a-z](?<!Mc)(?<!Mac)(?<!\b[a-z])[À-ÞŠŽŸŒ]|[^\W\d]{_SIGN}|{_SIGN}[^\W\d]|[À-ÿ]{{4}}"
    r"|[a-z]‘(?![A-Z])|[A-Za-z][–—•][a-z]|[A-Z][ŠŽŸ][a-z]|\b[BGJM]j?š[lnr]|[A-Z]Õ[A-Z][a-z]|Ã[A-ZŠŽ«]"
)


def looks_wrong(name: str, data: bytes) -> bool:
    """Only Windows-1252 is suspect, since nearly any bytes will pass for it."""
    found = _ODD.search(name)
    return bool(found and found[0].encode("cp1252", "replace") in data and not _is_unicode(data))


def _is_unicode(data: bytes) -> bool:
    return data.decode("utf-8", "ignore").encode() == data


def samples(data: bytes) -> dict[str, str]:
    """The first words with accents, in each encoding that the file could be in."""
    found = {}
    for encoding in ENCODINGS:
        with suppress(UnicodeError):
            text = data.decode(encoding).lstrip("\ufeff")
            if "\0" not in text and (encoding != "utf-16-le" or b"\0" in data):
                words = re.split(r'[ \t\r\n,;"]+', text)
                found[encoding] = " ".join([one for one in words if not one.isascii()][:3])[:40]
    return found
