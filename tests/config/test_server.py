"""The server's limits, on real sockets."""

import http.client
import signal
import socket
import threading
import time
from contextlib import ExitStack, closing

import pytest

from tests.commands.test_serve import open_stream
from whistdrive.rules import limits
from whistdrive.server import connections
from whistdrive.server.events import hub


async def application(scope, receive, send):
    if scope["path"] == "/events/":
        await hub.stream("channel", receive, send)
        return
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": repr(scope["headers"]).encode()})


@pytest.fixture
def running():
    listener = socket.create_server(("127.0.0.1", 0))
    address = listener.getsockname()
    running = connections.Server(application, lambda: socket.create_server(address))
    thread = threading.Thread(target=running.run, args=[[listener]])
    thread.start()
    with ExitStack() as stack:

        def get(path, headers=None):
            connection = http.client.HTTPConnection(*address, timeout=20)
            stack.enter_context(closing(connection)).request("GET", path, headers=headers or {})
            return stack.enter_context(connection.getresponse())

        running.get, running.address = get, address
        yield running
    running.should_exit = True
    thread.join()


def test_silent_and_stalled_connections_are_dropped_and_a_stream_is_not(running, monkeypatch):
    monkeypatch.setattr(limits, "STALLED_SECONDS", 1)
    stream = running.get("/events/")
    head = b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n"
    starts = [b"", head[:20], head + b"a", head + b"ab" + head[:20]]
    phones = [socket.create_connection(running.address, 20) for _start in starts]
    for phone, start in zip(phones, starts, strict=True):
        phone.sendall(start)
    for phone, start in zip(phones, starts, strict=True):
        with phone, phone.makefile("rb") as reply:
            assert reply.read().count(b"200 OK") == start.count(b"ab")
    hub.announce("channel", 7)
    assert b"data: 7\n" in [stream.readline() for _line in range(3)]


def test_a_stream_beyond_the_limit_is_refused_and_pages_are_not(running, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 2)
    assert [running.get("/events/").status for _page in range(3)] == [200, 200, 503]
    assert running.get("/").status == 200


def test_a_caller_cannot_pass_for_the_proxy(running):
    seen = running.get("/", {"X_Forwarded_For": "forged", "X-Forwarded-For": "real"}).read()
    assert (b"forged" in seen, b"real" in seen) == (False, True)


def test_a_port_that_closes_by_itself_is_opened_again(running):
    running.get("/")
    [first] = running.servers
    first.get_loop().call_soon_threadsafe(first.close)
    for _look in range(400):
        if running.servers not in ([first], []):
            break
        time.sleep(0.05)
    assert running.get("/").status == 200


def test_an_oversized_upload_is_refused(site):
    status, _headers, body = site.request("POST", "/code/", b"x" * 2_100_001)
    assert (status, b"2 MB" in body) == (413, True)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot stop a process so.")
def test_play_carries_on_after_a_suspend(site):
    drive = site.drive("ABCD")
    stream, board = open_stream(site, drive)
    headers = {"Authorization": f"Token {site.token}", "Content-Type": "application/json"}
    score = '{"key": "k", "round": 1, "table": 1, "ns_tricks": 8}'
    with closing(stream), closing(site.connect()) as phone:
        site.process.send_signal(signal.SIGSTOP)
        try:
            phone.request("POST", f"/api/v1/{drive}results/", score, headers)
            time.sleep(4)  # longer than the pulse takes to look round
        finally:
            site.process.send_signal(signal.SIGCONT)
        assert phone.getresponse().status == 201
        version = site.request("GET", board)[1]["Drive-Version"]
        assert stream.readline().decode() == f"data: {version}\n"
    site.score(drive, 2, 1, 7)
    assert (site.api(drive)["round"], site.log.read_text()) == (3, "")
