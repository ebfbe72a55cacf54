"""Writing a drive file."""

import gzip
import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django.http import HttpResponse

from whistdrive.drives.models import Action, Drive, Player
from whistdrive.drives.reading.cache import snapshot
from whistdrive.exchange.drivefile.layout import (
    DRIVE,
    FORMAT,
    PARTS,
    VERSION,
    Numbering,
    Part,
    renumbered,
)
from whistdrive.exchange.sheets.downloads import download
from whistdrive.rules import limits
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _


def export_drive(drive: Drive) -> bytes:
    """In ASCII, which survives any terminal, and with a row to a line."""
    with snapshot():
        places: Numbering = {part.model: _places(part, drive) for part in PARTS}
        if not places[Drive]:
            raise Refused(_("This drive has been deleted."))
        pieces = {"format": _json(FORMAT), "version": _json(VERSION)}
        for part in PARTS:
            lines = ",\n".join(map(_json, _rows(part, drive, places)))
            pieces[part.name] = lines if part is DRIVE else f"[\n{lines}\n]" if lines else "[]"
        nameless = drive.players.filter(regular__is_erased=True)
        erased = dict(nameless.values_list("pk", "regular__erased_key"))
        pieces["erased"] = _json([places[Player][id] for id in erased])
        if erased:
            pieces["erased_keys"] = _json(list(erased.values()))
    body = b",\n".join(f'"{name}":{pieces.pop(name)}'.encode() for name in list(pieces))
    return b"{\n%b\n}\n" % body


def as_download(drive: Drive) -> HttpResponse:
    """Packed if it would otherwise be too large to upload again."""
    content = export_drive(drive)
    if len(content) > limits.DRIVE_FILE_BYTES:
        return download(drive, "drive.json.gz", gzip.compress(content, 6), "application/gzip")
    return download(drive, "drive.json", content, "application/json")


def _places(part: Part, drive: Drive) -> dict[int, int]:
    ids = part.rows_of(drive).values_list("pk", flat=True)
    return {id: place for place, id in enumerate(ids.iterator(), 1)}


def _rows(part: Part, drive: Drive, places: Numbering) -> Iterator[dict[str, Any]]:
    for row in part.rows_of(drive).values(*part.fields).iterator():
        for name, model in part.pointers.items():
            row[name] = row[name] and places[model][row[name]]
        if part.model is Action:
            row["about"] = renumbered(row["about"], places)
        yield row


def _as_text(value: Any) -> str:
    return str(value if isinstance(value, Decimal) else value.isoformat())


_json = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
