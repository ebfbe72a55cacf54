"""Copies of the embedded database, made with SQLite's own backup, which stops no writer."""

import logging
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection

from whistdrive.rules import backup_retention
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

log = logging.getLogger(__name__)

STAMP = "%Y-%m-%d-%H%M%S"
LONGEST_UNSAVED = 5 * 60  # seconds, for changes that complete no round
ROOM_FOR_PLAY = 50_000_000  # bytes that an automatic copy must leave free
PLAY, UPGRADE, RESTORE = "play", "before-upgrade", "before-restore"
_failing: dict[str, object] = {}


def is_embedded() -> bool:
    return connection.vendor == "sqlite"


def database_file() -> Path:
    if not is_embedded():
        raise Refused("This site keeps its data in PostgreSQL, so use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def opened(path: Path) -> "closing[sqlite3.Connection]":
    """Never makes a database where there is none."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=20))


def copy(source: Path, target: Path) -> None:
    """The target is one whole file that has reached the disk, or else is untouched."""
    handle, name = tempfile.mkstemp(".part", dir=target.parent)
    os.close(handle)
    draft = Path(name)
    try:
        with opened(source) as original, opened(draft) as fresh:
            original.backup(fresh)
            fresh.execute("PRAGMA journal_mode=DELETE")
        draft.replace(target)
    finally:
        for ending in ("", "-journal", "-wal", "-shm"):
            Path(name + ending).unlink(missing_ok=True)


def copies(reason: str) -> dict[int, Path]:
    """By when they were made. A file that somebody has renamed is theirs, and is left alone."""
    found = {}
    for path in folder().glob(f"*-{reason}.sqlite3"):
        try:
            made = datetime.strptime(path.name, f"{STAMP}-{reason}.sqlite3").replace(tzinfo=UTC)
        except ValueError:
            continue
        found[int(made.timestamp())] = path
    return found


def next_name(reason: str) -> Path:
    """Later than all the others, even if the laptop's clock has gone back."""
    folder().mkdir(mode=0o700, exist_ok=True)
    moment = max(int(time.time()), max(copies(reason), default=0) + 1)
    return folder() / f"{datetime.fromtimestamp(moment, UTC):{STAMP}}-{reason}.sqlite3"


def back_up_quietly(reason: str) -> None:
    """A failure is logged, once for each cause, and stops nothing."""
    try:
        database = database_file()
        if shutil.disk_usage(database).free < database.stat().st_size + ROOM_FOR_PLAY:
            raise OSError("the disk is nearly full")
        copy(database, next_name(reason))
        _thin(reason)
        _failing.pop(reason, None)
    except (OSError, sqlite3.Error) as error:
        cause = type(error), getattr(error, "errno", None)  # its text may name a random file
        if _failing.get(reason) != cause:
            log.warning("No backup could be made in %s: %s.", folder(), error)
        _failing[reason] = cause


def every_copy() -> list[Path]:
    if not is_embedded():
        return []
    return [path for reason in (PLAY, UPGRADE, RESTORE) for path in copies(reason).values()]


def replace_all() -> None:
    """For after an erasure. Nothing is deleted until the new copy is safe."""
    database, old = database_file(), every_copy()
    try:
        copy(database, next_name(PLAY))
        for path in old:
            path.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise Refused(_("The backups could not all be replaced: %(why)s.", why=error)) from None


def back_up_if_due() -> None:
    """Compares the database with its latest copy, so a save need tell nobody."""
    if not is_embedded():
        return
    made = copies(PLAY)
    latest = max(made, default=0)
    now, then = _progress(database_file()), _progress(made[latest]) if made else {}
    moved_on = any(now[id][:2] != then.get(id, ("setup", 0))[:2] for id in now)
    if moved_on or (now != then and abs(time.time() - latest) > LONGEST_UNSAVED):
        back_up_quietly(PLAY)


def _progress(path: Path) -> dict[int, tuple[str, int, int]]:
    """A drive that is being imported is news only once all of it is in."""
    from whistdrive.clubs.models.club import WAITING_ROOM  # commands load this file before Django

    try:
        with opened(path) as database:
            rows = database.execute(
                "SELECT id, state, round, version FROM drives_drive"
                " WHERE club_id IN (SELECT id FROM clubs_club WHERE token NOT GLOB ?)",
                [f"{WAITING_ROOM}*"],
            )
            return {row[0]: row[1:] for row in rows}
    except sqlite3.Error:
        return {}


def _thin(reason: str) -> None:
    made = copies(reason)
    for moment in made.keys() - backup_retention.kept(made):
        made[moment].unlink(missing_ok=True)
    for draft in folder().glob("*.part*"):  # from a copy that a power cut stopped
        if time.time() - draft.stat().st_mtime > backup_retention.HOUR:
            draft.unlink(missing_ok=True)
