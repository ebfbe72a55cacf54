"""A new secretary brings in twelve weeks of forty players, and runs the thirteenth."""

import random
from datetime import UTC, datetime, timedelta

import openpyxl
from playwright.sync_api import expect

from tests.browser.steps import click
from tests.hall import NAMES

PEOPLE = [*NAMES[:36], "Olive Ash", "Peter Elm", "Siân O’Brien", "Harold Finch"]


def twelve_weeks(path):
    """Returns the total of the first player."""
    chance, book = random.Random(1), openpyxl.Workbook()
    today = datetime.now(UTC).date()
    days = [today - timedelta(weeks=ago) for ago in range(12, 0, -1)]
    marks = [*range(135, 178), 150.5, 161.5, None, None, "-", "abs"]
    lines = {name: chance.choices(marks, k=12) for name in PEOPLE}
    totals = {
        name: sum(m for m in its if m not in (None, "-", "abs")) for name, its in lines.items()
    }
    for row in (["Llanfair Whist Club"], [], ["Name", *days, "Total"]):
        book.active.append(row)
    for name, its in lines.items():
        book.active.append([name.replace("Harold Finch", "H. Finch"), *its, totals[name]])
    book.active.append(["Average", *[156] * 12])
    book.save(path)
    return totals[PEOPLE[0]]


def shown(total):
    return f"{int(total)}{'½' if total % 1 else ''}"


def test_twelve_weeks_come_in_and_the_thirteenth_goes_on_top(devices, site, inspect, tmp_path):
    so_far = twelve_weeks(path := tmp_path / "season.xlsx")
    desk = devices.organiser()
    club = site.api("clubs/")["results"][0]["id"]
    harold = site.api(f"clubs/{club}/regulars/", {"name": "Harold Finch"})
    click(desk, "Regulars and seasons")
    click(desk, "Bring in past results")
    inspect(desk, "past-upload")
    desk.get_by_label("The sheet").set_input_files(path)
    click(desk, "Read the sheet")
    expect(desk.get_by_text("12 new dates. 40 names.")).to_be_visible()
    expect(desk.get_by_text("H. Finch may be the club’s Harold Finch.")).to_be_visible()
    desk.get_by_label("H. Finch").select_option(str(harold["id"]))
    inspect(desk, "past-preview")
    click(desk, "Bring them in")
    expect(desk.get_by_text("12 drives are brought in.")).to_be_visible()
    click(desk, "Start a season")
    desk.get_by_label("Name of the season").fill("Winter League")
    click(desk, "Save the season")
    first = desk.locator(".league tr", has_text=PEOPLE[0])
    expect(first).to_contain_text(shown(so_far))
    expect(desk.locator(".league tbody tr")).to_have_count(40)
    season = desk.url

    desk.locator(".by-drive thead a").first.click()
    inspect(desk, "past-desk")
    click(desk, "Correct the totals")
    inspect(desk, "past-correct")

    drive = site.drive([], start=False, rounds=1, first_seating="listed")
    desk.goto(f"/{drive}players/")
    for name in PEOPLE[:8]:
        desk.get_by_role("checkbox", name=name).check()
    click(desk, "Add these names")
    click(desk, "Start")
    expect(desk.get_by_role("heading", name="Hand 1 of 1")).to_be_visible()
    for table in (1, 2):
        site.score(drive, 1, table, 7)
    site.api(drive + "finish/", {})
    [tricks] = (one["total"] for one in site.api(drive + "standings/") if one["name"] == PEOPLE[0])
    desk.goto(season)
    expect(first).to_contain_text(shown(so_far + 24 * tricks))  # one hand, scaled to 24
    expect(desk.locator(".league tbody tr")).to_have_count(40)
    expect(desk.locator(".by-drive thead a")).to_have_count(13)
