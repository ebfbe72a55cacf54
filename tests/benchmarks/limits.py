"""Drive files at the limits: python -m tests.benchmarks.limits [FILE]

It runs the real server, on SQLite, and reads its peak memory from Linux's /proc. FILE is one that
largest_drive.py has written, which saves building it again.
"""

import gzip
import itertools
import json
import re
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from tests.benchmarks.hall import missed, now, report, report_time
from tests.benchmarks.largest_drive import largest_drive_file
from tests.site import Site

HEADING = b'{"format":"whistdrive","version":1,'
# What opens each file, what is repeated and how often. The smaller ones pass the upload's limits.
HOSTILE = {
    "33 million empty players": (b'"players":[', b"{},", 33_000_000),
    "33 million empty results": (b'"results":[', b"{},", 33_000_000),
    "1.9 million empty seats": (b'"seats":[', b"{},", 1_900_000),
    "1.9 million sittings": (b'"sittings":[', b'{"round":1,"table":1},', 1_900_000),
    "Lists 1.9 million deep": (b'"drive":', b"[", 1_900_000),
    "A row of 1.9 million objects": (b'"drive":{"plan":[', b"{},", 1_900_000),
    "A row of 9 million words": (b'"history":[{"about":[', b'"ab",', 9_000_000),
    "A name of 99 million letters": ('"drive":{"name":"🂡'.encode(), b"x", 99_000_000),
    "99 million spaces": (b'"players":[', b" ", 99_000_000),
}


def ask(site, method, path, body=None, kind="application/json"):
    """As `Site.request`, with the patience for a long job."""
    with closing(site.connect()) as connection:
        connection.timeout = 300
        headers = {"Authorization": f"Token {site.token}", "Content-Type": kind}
        connection.request(method, f"/api/v1/{path}", body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read()


def upload(site, packed):
    head = '--edge\r\nContent-Disposition: form-data; name="file"; filename="drive"\r\n\r\n'
    body = head.encode() + packed + b"\r\n--edge--\r\n"
    return ask(site, "POST", "drives/import/", body, "multipart/form-data; boundary=edge")


def empty_page_ms(site):
    waits = []
    with closing(site.connect()) as connection:
        for _time in range(200):
            began = now()
            connection.request("GET", "/healthz")
            connection.getresponse().read()
            waits.append(now() - began)
    return 1000 * statistics.median(waits)


def report_memory(what, site, most):
    status = Path(f"/proc/{site.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6
    report(f"{what}, peak memory", peak, most, "MB")


def restart(site):
    """So that the peak is the next job's own."""
    site.stop()
    site.start()


def while_scoring(what, site, job, most=None):
    """Another drive sends five scores a second. `Site.score` fails unless each is counted."""
    drive = site.drive([f"Guest {n}" for n in range(40)], rounds=200)
    slots, waits, empty = itertools.product(range(1, 201), range(1, 11)), [], empty_page_ms(site)
    with ThreadPoolExecutor() as pool:
        began, running = now(), pool.submit(lambda: (job(), now()))
        while not running.done():
            sent = now()
            site.score(drive, *next(slots), 8)
            waits.append(1000 * (now() - sent))
            time.sleep(0.2)
    result, ended = running.result()
    empty = (empty + empty_page_ms(site)) / 2
    if most:
        report_time(what, 1000 * (ended - began), empty, most)
    else:
        print(f"{what}: {ended - began:.1f} s")
    print(f"  {len(waits)} scores were counted meanwhile, median {statistics.median(waits):.0f} ms")
    report_time("  The slowest", max(waits), empty, 5000)
    return result


def the_largest_drive(site, content):
    packed = gzip.compress(content)
    print(f"The file: {len(content) / 1e6:.0f} MB, or {len(packed) / 1e6:.1f} MB packed")
    restart(site)
    status, reply = while_scoring("Import", site, lambda: upload(site, packed), 15_000)
    assert status == 201, reply
    report_memory("Import", site, 400)
    drive = json.loads(reply)

    restart(site)
    path = f"drives/{drive['id']}/"
    _status, again = while_scoring("Export", site, lambda: ask(site, "GET", path + "export/"))
    report_memory("Export", site, 400)
    assert json.loads(gzip.decompress(again))["results"] == json.loads(content)["results"]

    copied = while_scoring("Backup", site, lambda: site.command("backup", site.data / "copy"))
    assert copied.returncode == 0, copied.stderr
    erase = f"clubs/{drive['club']}/players/{site.api(path + 'players/')[0]['id']}/erase/"
    status, reply = while_scoring("Erasure", site, lambda: ask(site, "POST", erase, "{}"))
    assert status < 300, reply


def hostile_files(site):
    restart(site)
    for what, (opening, repeated, times) in HOSTILE.items():
        packed, empty = gzip.compress(HEADING + opening + repeated * times, 6), empty_page_ms(site)
        began = now()
        status, reply = upload(site, packed)
        assert status == 400, reply
        report_time(f"{what}, refused", 1000 * (now() - began), empty, 2000)
    report_memory("Refusing them all", site, 300)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        hostile_files(site)
        the_largest_drive(
            site, Path(sys.argv[1]).read_bytes() if sys.argv[1:] else largest_drive_file(site)
        )
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
