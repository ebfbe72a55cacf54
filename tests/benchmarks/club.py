"""A club of 500 drives and 2,000 regulars: python -m tests.benchmarks.club

It runs the real server, on SQLite. Each drive is 40 paper cards, and one season holds them all.
The club has four regulars for each drive that it has held.
"""

import argparse
import os
import statistics
import tempfile
import time
from datetime import date, timedelta
from http.cookies import SimpleCookie
from itertools import product
from pathlib import Path
from random import Random

import django

from tests.benchmarks.hall import cpu_ms, missed, report
from tests.site import Site, environment

FIRST_NAMES = """Alun Barbara Colin Dilys Emrys Freda Gareth Hilda Ivor Joyce Keith Lilian Morris
    Nesta Owain Phyllis Quentin Rhoda Selwyn Thelma Ursula Vernon Winifred Yvonne Arthur Bronwen
    Cedric Doreen Eunice Frank Gladys Huw Imogen Jasper Kamala Leslie Mabel Norman Olive Percy Raj
    Sybil Trevor Valerie Walter Agnes Basil Clive Daphne Edgar"""
SURNAMES = """Abbott Bevan Chowdhury Dunstan Ellwood Fletcher Griffiths Hopkins Ingram Jarvis
    Kowalski Lloyd Maddox Nuttall Okafor Pritchard Quigley Roberts Sutcliffe Tudor Underhill Vaughan
    Whitaker Yardley Ashworth Blakemore Compton Driscoll Everett Forsyth Goodwin Haywood Illsley
    Jenkyns Kimber Lambton Murphy Newbold Ogden Patel"""
PLAYERS, REGULARS_A_DRIVE, FIRST_DAY = 40, 4, date(2015, 1, 1)
random = Random(1)
NAMES = random.sample(
    [" ".join(name) for name in product(FIRST_NAMES.split(), SURNAMES.split())], 2000
)


def grow(drives):
    """Written straight to the database, because playing them would take an hour."""
    from whistdrive.clubs.models import Club, Regular
    from whistdrive.drives.models import Player, ScoreLine

    club = Club.objects.get()
    names = NAMES[club.regulars.count() : drives * REGULARS_A_DRIVE]
    Regular.objects.bulk_create(Regular(club=club, name=name) for name in names)
    regulars = list(club.regulars.order_by("pk"))
    for week in range(club.drives.count(), drives):
        day = FIRST_DAY + timedelta(weeks=week)
        drive = club.drives.create(
            name=f"Drive {week + 1}", date=day, state="finished", round=24, cards_from=1
        )
        Player.objects.bulk_create(
            Player(drive=drive, regular=one, name=one.name, number=number)
            for number, one in enumerate(random.sample(regulars, PLAYERS), 1)
        )
        ScoreLine.objects.bulk_create(
            ScoreLine(drive=drive, player=player, kind=half, points=round(random.gauss(78, 7)))
            for player in drive.players.all()
            for half in ("first_half", "second_half")
        )
    return club


class Organiser:
    def __init__(self, site):
        self.site, self.cookies = site, SimpleCookie()
        self.ask(site.sign_in_link())

    def ask(self, path):
        """The wait and the server's CPU time, in ms."""
        cookies = "; ".join(f"{name}={one.value}" for name, one in self.cookies.items())
        cpu, began = cpu_ms(self.site), time.perf_counter()
        self.status, headers, self.page = self.site.request("GET", path, None, {"Cookie": cookies})
        wait = 1000 * (time.perf_counter() - began)
        for cookie in headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return wait, cpu_ms(self.site) - cpu

    def timed(self, what, path, holding, times=9):
        """The medians of the wait, as a multiple of /healthz's, and of the CPU time."""
        first, _cpu = self.ask(path)
        empty, found = [], []
        for _time in range(times):
            empty += [self.ask("/healthz")[0] for _time in range(10)]
            found.append(self.ask(path))
            assert (self.status, holding in self.page.decode()) == (200, True), self.page[-2000:]
        wait, cpu = map(statistics.median, zip(*found, strict=True))
        healthz = statistics.median(empty)
        print(f"{what}: {wait:.0f} ms ({first:.0f} at first), {cpu:.0f} ms of CPU,", end=" ")
        print(f"{len(self.page) / 1000:.0f} kB; /healthz {healthz:.2f} ms", flush=True)
        return wait / healthz, cpu


def measure(site):
    from whistdrive.seasons.services import change_season, create_season

    organiser, costs = Organiser(site), {}
    for drives in (50, 500):
        club = grow(drives)
        home = f"/clubs/{club.pk}/"
        _wait, costs[drives] = organiser.timed(f"Club of {drives}", home, f"Drive {drives}")
        newcomer = club.regulars.create(name="Zena Zimmer")
        print(f"  and once after a new name: {organiser.ask(home)[1]:.0f} ms of CPU")
        newcomer.delete()
    report("The club's page, 500 drives against 50", costs[500] / costs[50], 10, "times")

    season = create_season(club, name="All Time", starts=FIRST_DAY, ends=date(2030, 1, 1))
    for rules in (
        {"method": "places"},
        {"method": "best", "best": 5},
        {"method": "average", "measure": "percent"},
        {"method": "total", "measure": "score"},
    ):
        change_season(season, **rules)
        what = f"Season by {rules['method']}"
        wait, _cpu = organiser.timed(what, f"{home}seasons/{season.pk}/", "After 500 drives")
        report(f"{what}, against /healthz", wait, 300, "times")
        report(f"{what}, size", len(organiser.page) / 1000, 500, "kB")
    organiser.timed("The public page", f"/c/{club.token}/", "After 500 drives")
    organiser.timed("A regular's record", f"{home}regulars/{club.regulars.first().pk}/", "All Time")


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        os.environ.update(environment(folder), DJANGO_SETTINGS_MODULE="whistdrive.config.settings")
        django.setup()
        measure(site)
        assert site.log.read_text() == ""
    if missed:
        raise SystemExit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
