"""Writing a drive file."""

import gzip
import json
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
        rows = {part.model: _rows(part, drive) for part in PARTS}
        erased = list(drive.players.filter(regular__is_erased=True).values_list("pk", flat=True))
    if not rows[Drive]:
        raise Refused(_("This drive has been deleted."))
    places: Numbering = {
        model: {row.pop("pk"): place for place, row in enumerate(its, 1)}
        for model, its in rows.items()
    }
    for row in rows[Action]:
        row["about"] = renumbered(row["about"], places)
    pieces = {"format": _json(FORMAT), "version": _json(VERSION)}
    for part in PARTS:
        for name, field in part.fields.items():
            if isinstance(field.related_model, type):
                for row in rows[part.model]:
                    row[name] = row[name] and places[field.related_model][row[name]]
        lines = ",\n".join(map(_json, rows[part.model]))
        pieces[part.name] = lines if part is DRIVE else f"[\n{lines}\n]" if lines else "[]"
    pieces["erased"] = _json([places[Player][id] for id in erased])
    body = ",\n".join(f'"{name}":{piece}' for name, piece in pieces.items())
    return f"{{\n{body}\n}}\n".encode()


def as_download(drive: Drive) -> HttpResponse:
    """Packed if it would otherwise be too large to upload again."""
    content = export_drive(drive)
    if len(content) > limits.DRIVE_FILE_BYTES:
        return download(drive, "drive.json.gz", gzip.compress(content, 6), "application/gzip")
    return download(drive, "drive.json", content, "application/json")


def _rows(part: Part, drive: Drive) -> list[dict[str, Any]]:
    found = part.model._default_manager.filter(**{part.path_to_drive: drive.pk})
    return list(found.order_by("pk").values("pk", *part.fields))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=_as_text)


def _as_text(value: Any) -> str:
    return str(value if isinstance(value, Decimal) else value.isoformat())
