"""An import lets other drives score, and is still all or nothing to anybody who looks."""

import json
import sqlite3
import time
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection

from whistdrive.clubs.models import Club
from whistdrive.commands import export
from whistdrive.drives.models import Drive, Player
from whistdrive.drives.services.writing import Actor
from whistdrive.exchange import backups, erasure, tasks
from whistdrive.exchange.drivefile import consistency, import_drive, waiting_room
from whistdrive.rules.refusals import Impossible, Refused

EXAMPLE = (Path(__file__).parent.parent / "cases" / "drive-1.json").read_bytes()
TABLE = next(link for link in json.loads(EXAMPLE)["links"] if link["table"] == 1)


def counts():
    return {model: model._base_manager.count() for model in apps.get_models()}


def elsewhere(job):
    """On another connection, as another request would be."""

    def closing_after():
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        return pool.submit(closing_after).result()


def an_hour_passes(monkeypatch):
    later = time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)


@pytest.fixture
def halfway(monkeypatch):
    """Runs a job once, when the import has written its seats and scores."""
    monkeypatch.setattr(waiting_room, "BATCH", 3)
    jobs = []
    monkeypatch.setattr(consistency, "rehearse", lambda drive: jobs and jobs.pop()())
    return jobs.append


@pytest.mark.django_db(transaction=True)
def test_halfway_another_drive_scores_and_nobody_sees_the_import(hall, club, api, client, halfway):
    other = hall(4)

    def look():
        other.score(1, 1, 8)
        tasks.clear_abandoned_imports()
        assert Drive.objects.count() == 2
        assert [one["id"] for one in api.get("/api/v1/drives/").json()["results"]] == [other.id]
        assert (list(Club.objects.all()), club.regulars.count()) == ([club], 4)
        assert Player.objects.filter(drive__club=club).count() == 4
        assert client.get(f"/t/{TABLE['token']}/").status_code == 404

    halfway(lambda: elsewhere(look))
    drive = import_drive(EXAMPLE, club, by=Actor(), keep_links=True).drive
    assert (drive.club, other.totals()[1]) == (club, 8)
    assert drive.links.get(token=TABLE["token"]).code == TABLE["code"]
    assert list(Club.with_waiting_rooms.all()) == [club]


def test_half_a_drive_cannot_be_exported(club, halfway, monkeypatch):
    monkeypatch.setattr(export, "open_database", lambda: None)
    halfway(lambda: export.run(Namespace(drive=Drive.objects.get().pk)))
    with pytest.raises(Refused, match="There is no drive"):
        import_drive(EXAMPLE, club, by=Actor())


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has its own backups.")
@pytest.mark.django_db(transaction=True)
def test_an_import_is_backed_up_once_it_is_whole(club, halfway, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    halfway(backups.back_up_if_due)
    import_drive(EXAMPLE, club, by=Actor())
    backups.back_up_if_due()
    [copy] = backups.copies(backups.PLAY).values()
    with backups.opened(copy) as database:
        assert database.execute("SELECT club_id FROM drives_drive").fetchall() == [(club.pk,)]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("part", ["sittings", "seats", "repeats"])
def test_a_failure_in_any_batch_leaves_nothing(club, halfway, part):
    before, whole = counts(), json.loads(EXAMPLE)
    whole[part].append(whole[part][-1])
    with pytest.raises(Impossible, match="repeat or contradict"):
        import_drive(json.dumps(whole).encode(), club, by=Actor())
    assert counts() == before


def test_what_a_crash_leaves_blocks_no_second_try_and_is_cleared(club, halfway, monkeypatch):
    before = counts()
    with monkeypatch.context() as crash, pytest.raises(ZeroDivisionError):  # noqa: PT012
        crash.setattr(waiting_room, "_clear", lambda room: None)
        halfway(lambda: 1 / 0)
        import_drive(EXAMPLE, club, by=Actor(), keep_links=True)
    left = counts()
    assert left[Drive] == 1
    import_drive(EXAMPLE, club, by=Actor(), keep_links=True, even_twice=False)
    both = counts()
    an_hour_passes(monkeypatch)
    tasks.clear_abandoned_imports()
    assert counts() == {model: both[model] - left[model] + before[model] for model in both}


def test_an_import_that_slept_through_its_clearing_is_refused(club, halfway, monkeypatch):
    before = counts()
    halfway(lambda: (an_hour_passes(monkeypatch), tasks.clear_abandoned_imports()))
    with pytest.raises(Refused):
        import_drive(EXAMPLE, club, by=Actor())
    assert counts() == before


def test_a_second_press_during_an_import_makes_no_second_drive(club, halfway):
    halfway(lambda: import_drive(EXAMPLE, club, by=Actor(), even_twice=False))
    assert import_drive(EXAMPLE, club, by=Actor(), even_twice=False).drive.binned_at
    assert Drive.objects.filter(binned_at=None).count() == 1


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has no such log.")
@pytest.mark.django_db(transaction=True)
def test_an_erasure_that_waits_for_a_reader_lets_scores_in(hall, monkeypatch):
    hall, file = hall(4), Path(connection.settings_dict["NAME"])
    with closing(sqlite3.connect(file)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM drives_drive").fetchall()
        monkeypatch.setattr(time, "sleep", lambda _pause: (hall.score(1, 1, 8), reader.rollback()))
        erasure.erase_player(hall.player(1), by=hall.by)
    assert file.with_name(file.name + "-wal").stat().st_size == 0
    assert hall.totals()[1] == 8
