"""A full hall on one laptop: python -m tests.benchmarks.hall

It runs the real server, on SQLite, and reads its CPU time, memory and threads from Linux's /proc.
"""

import argparse
import asyncio
import gzip
import os
import re
import statistics
import tempfile
import time
from pathlib import Path
from random import Random
from urllib.parse import urljoin, urlsplit

from tests.site import Site

now = time.perf_counter
random = Random(1)
missed = []


class Line:
    """One kept-alive connection. It is lighter than a library's, as it shares the machine."""

    def __init__(self, site):
        self.port, self.writer = site.port, None

    async def send(self, path, body=None, **headers):
        if self.writer is None or self.reader.at_eof():
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: hall.test"]
        lines += ["Accept-Encoding: gzip", "Cookie: here=200; csrftoken=" + "a" * 32]
        if body is not None:
            lines += ["Content-Type: application/x-www-form-urlencoded"]
            lines += [f"Content-Length: {len(body)}"]
        lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
        self.writer.write("\r\n".join([*lines, "", body or ""]).encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        assert head[9:12] in ("200", "204"), head
        self.headers, self.size = dict(re.findall(r"\n(.+?): (.*)\r", head)), len(head)

    async def ask(self, path, body=None, **headers):
        await self.send(path, body, **headers)
        content = await self.reader.readexactly(int(self.headers.get("content-length", 0)))
        while "transfer-encoding" in self.headers:
            size = int(await self.reader.readline(), 16)
            content += (await self.reader.readexactly(size + 2))[:-2]
            if not size:
                break
        self.size += len(content)
        self.content = content

    @property
    def text(self):
        packed = "content-encoding" in self.headers
        return (gzip.decompress(self.content) if packed else self.content).decode()


class Page:
    """As static/live.js behaves: it listens, and fetches itself again on a newer version."""

    def __init__(self, site, path):
        self.line, self.stream, self.path = Line(site), Line(site), path
        self.version, self.drawn_at = 0, 0

    async def open(self):
        await self.line.ask(self.path)
        self.version = int(self.line.headers["drive-version"])
        await self.stream.send(re.search(r'data-events="([^"]+)', self.line.text)[1])
        self.listening = asyncio.create_task(self.listen())

    async def listen(self):
        while event := await self.stream.reader.readline():
            is_news = event[:6] == b"data: " and int(event[6:]) > self.version
            if is_news or event.startswith(b"event: ping"):
                await self.line.ask(self.path, HX_Request="true", Drive_Version=self.version)
                if "drive-version" in self.line.headers:
                    self.version, self.drawn_at = int(self.line.headers["drive-version"]), now()


def path_of(url):
    return urlsplit(url).path


def played(site, players, rounds):
    drive = site.drive([f"Player{number} Surname" for number in range(players)])
    for round in range(1, rounds + 1):
        for table in range(1, players // 4 + 1):
            site.score(drive, round, table, random.randint(3, 10))
    return drive


def cpu_ms(site):
    threads = Path(f"/proc/{site.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def report(what, figure, most, unit, beside=""):
    print(f"{what}: {figure:.4g} {unit} (at most {most:g}){beside}", flush=True)
    if figure > most:
        missed.append(what)


def report_time(what, ms, empty, most):
    """In empty pages, so that a slow machine gives the same verdict as a quick one."""
    report(what, ms / empty, most, "empty pages", f": {ms:.0f} ms, /healthz {empty:.2f} ms")


async def timed(site, path, before=lambda: None, times=40):
    """The medians of the wait and of the server's CPU time, in ms."""
    line, waits, costs = Line(site), [], []
    for _time in range(times):
        before()
        cpu, began = cpu_ms(site), now()
        await line.ask(path)
        waits.append(1000 * (now() - began))
        costs.append(cpu_ms(site) - cpu)
    return statistics.median(waits), statistics.median(costs)


async def the_rush(site, drive, first_round, rushes):
    pages = [Page(site, path_of(one["url"])) for one in site.api(drive + "players/")]
    tables = [path_of(one["scorer_url"]) for one in site.api(drive + "rounds/1/")["tables"]]
    lines, stalled = [Line(site) for _table in tables], [Line(site) for _phone in range(50)]
    for page in pages:
        await page.open()
    for line in lines + stalled:
        await line.ask("/healthz")
    for line in stalled:
        line.writer.write(b"POST /code/ HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nco")

    async def save(line, table, round):
        form = f"key={os.urandom(8).hex()}&round={round}&ns_tricks={random.randint(3, 10)}"
        await line.ask(table + "send/", form + "&revision=0")
        acknowledged = now()
        assert '"received"' in line.text
        await line.ask(f"{table}score/?saved={round}")
        return acknowledged, now()

    for round in range(first_round, first_round + rushes):
        await asyncio.sleep(1)
        empty = (await timed(site, "/healthz", times=200))[0]
        began = now()
        saves = await asyncio.gather(*map(save, lines, tables, [round] * len(tables)))
        await lines[0].ask(pages[0].path)
        while min(page.version for page in pages) < int(lines[0].headers["drive-version"]):
            assert now() < began + 30
            assert not [page.listening.result() for page in pages if page.listening.done()]
            await asyncio.sleep(0.1)
        acknowledged = statistics.quantiles([saved - began for saved, _drawn in saves], n=20)[-1]
        current = max([drawn for _saved, drawn in saves] + [page.drawn_at for page in pages])
        empty = (empty + (await timed(site, "/healthz", times=200))[0]) / 2
        report_time(f"Hand {round}, 95% acknowledged", 1000 * acknowledged, empty, 1500)
        report_time(f"Hand {round}, every page current", 1000 * (current - began), empty, 1500)
    status = Path(f"/proc/{site.process.pid}/status").read_text()
    report("Peak memory", int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6, 200, "MB")
    report("Threads", int(re.search(r"Threads:\s+(\d+)", status)[1]), 19, "threads")
    for page in pages:
        page.listening.cancel()


async def the_board(site, drives):
    costs = {}
    for players, drive in drives.items():
        latest = site.score(drive, 24, 1, 8) if players < 400 else site.score(drive, 23, 1, 8)

        def correct(drive=drive):
            nonlocal latest
            figures = {"ns_tricks": 17 - latest["ns_points"], "reason": "Miscounted"}
            latest = site.api(f"{drive}results/{latest['id']}/correct/", figures)

        empty = await timed(site, "/healthz")
        costs[players] = await timed(site, path_of(site.api(drive)["board_url"]), correct, 20)
        wait, cpu = costs[players]
        print(f"Board of {players}, after a score: {wait:.1f} ms, {cpu:.1f} ms of CPU", end="")
        print(f"; /healthz {empty[0]:.2f} ms, {empty[1]:.2f} ms of CPU")
        if players == 40:
            report("Board of 40 against /healthz", wait / empty[0], 15, "times")
        if players == 100:
            report_time("Board of 100, in CPU", cpu, empty[0], 25)
    report("Board of 400 against 40", costs[400][0] / costs[40][0], 10, "times")


async def the_weight(site):
    drive, line = site.drive("ABCDEFGH"), Line(site)
    table = path_of(site.api(drive + "rounds/1/")["tables"][0]["scorer_url"])
    wanted, size = [table + "score/", table + "ahead/"], 0
    for path in wanted:  # which grows, by what each file loads
        await line.ask(path)
        size += line.size
        found = re.findall(r'(?:href|src|from|import)[= ]"([^"]+\.(?:css|js|svg)[^"]*)"', line.text)
        wanted += {urljoin(path, one) for one in found} - set(wanted)
    report(f"The table's first load, {len(wanted)} requests", size / 1000, 60, "kB")
    size = 0
    await line.ask(table + "working/?round=1&ns_tricks=8", HX_Request="true")
    size += line.size
    await line.ask(table + "send/", "key=a&round=1&ns_tricks=8")
    size += line.size
    await line.ask(table + "score/?saved=1")
    report("A later hand", (size + line.size) / 1000, 5, "kB")


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        drives = {players: played(site, players, 23) for players in (40, 100)}
        drives[400] = played(site, 400, 19)
        asyncio.run(the_rush(site, drives[400], first_round=20, rushes=3))
        asyncio.run(the_board(site, drives))
        asyncio.run(the_weight(site))
        assert site.log.read_text() == ""
    if missed:
        raise SystemExit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
