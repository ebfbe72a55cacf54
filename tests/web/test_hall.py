import ctypes
import os
import time
from unittest.mock import Mock

import pytest

from tests.hall import words
from whistdrive.drives.models import Drive
from whistdrive.laptop import addresses, caretaker, staying_awake
from whistdrive.web.display.tags import qr

HOME, HALL, LAPTOP = "192.168.1.20", "10.0.0.7", {"Host": "127.0.0.1:8000"}


@pytest.fixture
def network(monkeypatch):
    found = [HOME]
    monkeypatch.setattr(addresses, "lan_addresses", lambda: found)
    return found


@pytest.mark.parametrize("page", ["print/signs/?count=1", "print/cards/", "codes/"])
def test_codes_printed_at_home_work_in_the_hall(hall, desk, client, network, page):
    one = hall(4)
    assert HOME in words(desk.get(one.desk_path + page, headers=LAPTOP))
    network[:] = [HALL]
    seen = desk.get(one.desk_path, headers=LAPTOP)
    assert f"go to http://{HALL}:8000" in words(seen)
    assert qr(f"http://{HALL}:8000/code/") in seen.content.decode()
    typed = {"code": one.drive.links.get(table=1).spaced_code}
    assert client.post("/code/", typed, headers={"Host": HALL}).url == one.table_path(1)
    desk.post(one.desk_path + "address-told/")
    assert "address has changed" not in words(desk.get(one.desk_path))


def test_the_desk_says_when_the_network_goes_and_stops_when_it_is_back(hall, desk, network):
    one, keeper = hall(4), caretaker.Caretaker()
    keeper._wakefulness = Mock()
    keeper.look_round()
    version = desk.get(one.desk_path)["Drive-Version"]
    for now, is_lost in ([], True), ([HOME], False):
        network[:] = now
        keeper.look_round()
        seen = desk.get(one.desk_path, headers={"Drive-Version": version})
        assert (seen.status_code, "lost its network" in words(seen)) == (200, is_lost)
        version = seen["Drive-Version"]
    keeper.look_round()
    assert str(one.drive.version) == version


def test_only_another_device_counts_as_a_phone(desk, client):
    asking = f"/hall/?since={desk.get('/hall/').context['since']}"
    assert "laptop itself" in words(client.get("/hello/"))
    assert desk.get(asking).status_code == 204
    client.get("/", REMOTE_ADDR="192.0.2.9")
    assert "got through" in words(desk.get(asking))


def test_a_hosted_site_has_none_of_this(desk, settings):
    settings.PUBLIC_URL = "https://whist.example.org"
    assert {desk.get(path).status_code for path in ("/hall/", "/hall/at-home/", "/hello/")} == {404}
    assert "phones" not in words(desk.get("/"))


def test_the_laptop_is_kept_awake_only_during_play(hall, settings, network):
    def is_kept_awake():
        keeper = caretaker.Caretaker()
        keeper._wakefulness = Mock()
        keeper.look_round()
        return keeper._wakefulness.want.call_args == ((True,),)

    settings.LISTENING_ON, settings.REDIS_URL = "0.0.0.0", ""
    hall(4, start=False)
    assert not is_kept_awake()
    one = hall(4)
    assert is_kept_awake()
    Drive.objects.update(version=int((time.time() - 2 * 3600 - 1) * 10**6))
    assert not is_kept_awake()
    one.play(1)
    settings.PUBLIC_URL = "https://whist.example.org"
    assert not is_kept_awake()
    settings.PUBLIC_URL = ""
    assert is_kept_awake()
    one.finish(force=True)
    assert not is_kept_awake()


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_the_systems_program_runs_once_and_ends_with_its_input(platform, tmp_path, monkeypatch):
    path, log = os.environ["PATH"], tmp_path / "log"
    monkeypatch.setenv("PATH", str(tmp_path))
    wakefulness = staying_awake.Wakefulness(platform)
    for wanted in (True, False):  # harmless without the program
        wakefulness.want(wanted)
    program = tmp_path / {"linux": "systemd-inhibit", "darwin": "caffeinate"}[platform]
    lines = [f"PATH='{path}'", f"echo held >>{log}", 'for last; do :; done; "$last"']
    program.write_text("\n".join(["#!/bin/sh", *lines, f"echo freed >>{log}"]))
    program.chmod(0o700)
    for wanted in (True, True, False):
        wakefulness.want(wanted)
    assert log.read_text().split() == ["held", "freed"]


def test_windows_is_asked_and_then_released(monkeypatch):
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    wakefulness = staying_awake.Wakefulness("win32")
    for wanted in (False, True, True, False):
        wakefulness.want(wanted)
    calls = ctypes.windll.kernel32.SetThreadExecutionState.call_args_list
    assert [call.args[0].value for call in calls] == [0x80000003, 0x80000000]


@pytest.mark.parametrize("host", ["127.0.0.1", HALL])
def test_no_page_names_an_address_that_the_site_is_not_listening_on(
    hall, desk, club, settings, network, host
):
    settings.LISTENING_ON, path = host, hall(4).desk_path
    network[:] = [HOME, "192.168.1.21"]
    for page in (path + "codes/", path + "print/signs/?count=1", "/hall/", f"/clubs/{club.pk}/"):
        seen = words(desk.get(page, headers=LAPTOP))
        assert (f"{host}:8000" in seen, "192.168." in seen) == (True, False), page
    network[:] = []
    assert "lost its network" not in words(desk.get(path, headers=LAPTOP))
