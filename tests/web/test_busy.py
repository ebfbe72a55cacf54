"""A score that cannot get at the database in time is told to try again, and then counts once."""

import sqlite3
import time
from contextlib import closing, contextmanager

import pytest
from django.db import connection

from tests.hall import hidden_fields, words
from whistdrive.web.middleware import QUEUED_AT

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL locks one drive alone."),
]


@contextmanager
def long_job():
    connection.cursor().execute("PRAGMA busy_timeout = 20")
    with closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
    connection.close()


def test_a_plain_form_is_offered_again_with_its_figures(hall, client):
    room = hall(8)
    form = {**hidden_fields(client.get(room.table_path(1), follow=True)), "ns_tricks": 9}
    with long_job():
        busy = client.post(room.table_path(1) + "score/", form)
    assert (busy.status_code, busy["Retry-After"]) == (503, "2")
    assert "not saved yet. Try again" in words(busy)
    client.post(room.table_path(1) + "score/", hidden_fields(busy))
    assert room.totals()[1] == 9


def test_the_outbox_and_the_api_are_given_no_outcome(hall, client, api):
    room, score = hall(8), {"key": "k", "round": 1, "table": 1, "ns_tricks": 9}
    with long_job():
        assert client.post(room.table_path(1) + "send/", score).status_code == 503
        refusal = api.post(f"/api/v1/drives/{room.id}/results/", score)
    assert (refusal.status_code, room.drive.results.count()) == (503, 0)
    assert "busy" in refusal.json()["detail"]
    assert client.post(room.table_path(1) + "send/", score).json()["outcome"] == "received"


def test_a_score_queued_behind_one_that_gave_up_does_not_wait_all_over_again(hall, client):
    room, score = hall(8), {"key": "k", "round": 1, "ns_tricks": 9}
    first, second = (room.table_path(table) + "send/" for table in (1, 2))
    behind = {QUEUED_AT: time.monotonic() - 1}
    with long_job():
        assert client.post(first, score).status_code == 503
    assert client.post(second, score, **behind).status_code == 503
    assert client.get(room.table_path(2) + "score/", **behind).status_code == 200
    assert client.post(second, score, **{QUEUED_AT: time.monotonic()}).status_code == 200
    assert room.drive.results.count() == 1


def test_a_players_first_look_needs_no_write(hall, client):
    room = hall(8)
    with long_job():
        assert "Table 1" in words(client.get(room.player_path(1)))
