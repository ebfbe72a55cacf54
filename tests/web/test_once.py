"""The mechanism by which a form sent twice is done once. test_every_form_twice.py walks them."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.utils import timezone

from tests.hall import hidden_fields, words
from tests.web.test_busy import long_job
from whistdrive.clubs.models import ApiToken, Invitation, Press
from whistdrive.clubs.services.tidying import forget_what_has_expired
from whistdrive.drives.models import Drive
from whistdrive.drives.services import score_lines

TEMPLATES = Path(__file__).parents[2] / "templates"
PENALTY = {"adjust": "", "points": "-2", "reason": "Revoke", "once": "a1"}
committing = pytest.mark.django_db(transaction=True)


def details(room):
    return f"{room.desk_path}players/{room.player(1).pk}/"


def with_includes(text):
    return re.sub(
        r'{% include "(.+?)".*?%}',
        lambda name: with_includes((TEMPLATES / name[1]).read_text()),
        text,
    )


def test_every_posted_form_in_a_template_has_the_field():
    sends_the_same_again = {"problem.html", "organiser/preview.html"}
    forms = [
        (path.relative_to(TEMPLATES).as_posix(), with_includes(form))
        for path in TEMPLATES.rglob("*.html")
        for form in re.findall(r"<form\b.*?</form>", path.read_text(), re.S)
        if re.search(r'method="post"|hx-post', form, re.I)
    ]
    assert len(forms) > 80
    assert {name for name, form in forms if "{% once %}" not in form} == sends_the_same_again


def test_each_drawing_of_a_form_is_a_new_one_and_a_post_without_the_field_still_works(hall, desk):
    room = hall(8)
    drawn = [hidden_fields(desk.get(details(room)))["once"] for _ in range(2)]
    for once in (*drawn, *drawn, "", ""):
        desk.post(details(room), {**PENALTY, "once": once})
    assert room.totals()[1] == -8


def test_a_repeat_gets_the_first_answer_and_its_message_once(hall, desk):
    room = hall(8, start=False)
    path, before = details(room) + "remove/", desk.cookies.copy()
    desk.post(path, {"once": "a1"})
    said = words(desk.post(path, {"once": "a1"}, follow=True))
    assert said.count("Margaret Hughes is off the list") == 1
    desk.cookies.update(before)  # as though the first answer had never arrived
    assert "Margaret Hughes is off the list" in words(desk.post(path, {"once": "a1"}, follow=True))


def test_a_refused_form_can_be_corrected_or_sent_again_later(hall, desk):
    room = hall(8)
    assert desk.post(details(room), {**PENALTY, "reason": ""}).status_code == 400
    desk.post(details(room), PENALTY)
    assert room.totals()[1] == -2
    room.finish(force=True)
    interval = {"on": "", "once": "a2"}
    desk.post(room.desk_path + "interval/", interval)
    desk.post(room.desk_path + "reopen/")
    assert not room.drive.in_interval
    desk.post(room.desk_path + "interval/", interval)
    assert room.drive.in_interval


def test_a_file_is_told_by_its_contents(hall, desk):
    room = hall(8, start=False)
    files = [desk.get(one.desk_path + "export/").getvalue() for one in (room, hall(4))]
    for file in files * 2:
        upload = SimpleUploadedFile("drive.json", file)
        desk.post("/drives/import/", {"file": upload, "twice": "on", "once": "a1"})
    assert [one.players.count() for one in Drive.objects.order_by("pk")] == [8, 4, 8, 4]


def test_reloading_shows_the_same_secret_which_is_not_stored_readable(desk, club, client):
    for path, fields, model in (
        (f"/clubs/{club.pk}/organisers/", {"email": "ann@example.org", "once": "a1"}, Invitation),
        ("/account/tokens/", {"name": "Scoreboard", "once": "a1"}, ApiToken),
    ):
        first = desk.post(path, fields)
        stored = list(model.objects.values())
        assert desk.post(path, fields).content == first.content
        assert (list(model.objects.values()), len(stored)) == (stored, 1)
        secret = re.search(r'id="secret".*?>(.+?)<', first.content.decode())[1]
        kept = b"".join(bytes(press.answer) for press in Press.objects.all())
        assert secret[-20:].encode() not in kept
        signed_out = client.post(path, fields)
        assert (signed_out.status_code, secret in words(signed_out)) == (409, False)


def test_the_outbox_does_not_pay_for_it(hall, client):
    room, score = hall(8), {"key": "k", "round": 1, "ns_tricks": 9, "once": "a1"}
    assert client.post(room.table_path(1) + "send/", score).json()["outcome"] == "received"
    assert not Press.objects.exists()


def test_presses_are_forgotten_after_a_week(hall, desk):
    desk.post(details(hall(8)), PENALTY)
    for days, left in ((6, 1), (8, 0)):
        Press.objects.update(created_at=timezone.now() - timedelta(days=days))
        forget_what_has_expired()
        assert Press.objects.count() == left


@committing
def test_four_that_arrive_together_are_done_once(hall, desk, monkeypatch):
    room, together, adjust = hall(8), threading.Barrier(4), score_lines.adjust
    path = details(room)

    def abreast(*given, **named):
        together.wait(10)
        return adjust(*given, **named)

    def press(_):
        browser = Client()
        browser.cookies.update(desk.cookies)
        try:
            return browser.post(path, PENALTY).url
        finally:
            connection.close()

    monkeypatch.setattr(score_lines, "adjust", abreast)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(press, range(4))) == [path] * 4
    assert room.totals()[1] == -2


@committing
@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL locks one drive alone.")
def test_a_form_that_met_a_busy_site_is_done_when_tried_again(hall, desk):
    room = hall(8)
    with long_job():
        busy = desk.post(details(room), PENALTY)
    assert busy.status_code == 503
    for _ in range(2):
        desk.post(details(room), hidden_fields(busy))
    assert room.totals()[1] == -2


@committing
@pytest.mark.parametrize("failure", [RuntimeError, SystemExit])
@pytest.mark.parametrize(("at", "status"), [("record", 302), ("adjust", 409)])
def test_a_crash_before_or_after_the_commit_leaves_one_penalty(
    hall, desk, monkeypatch, failure, at, status
):
    room, real = hall(8), getattr(score_lines, at)

    def crash(*given, **named):
        real(*given, **named)
        raise failure

    with monkeypatch.context() as patch:
        patch.setattr(score_lines, at, crash)
        with pytest.raises(failure):
            desk.post(details(room), PENALTY)
    Press.objects.update(created_at=timezone.now() - timedelta(minutes=1))
    assert desk.post(details(room), PENALTY).status_code == status
    assert room.totals()[1] == -2
