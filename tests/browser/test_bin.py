"""A drive that comes home finished, and next week's pairs."""

from playwright.sync_api import expect

from tests.browser.steps import click, desk_url
from tests.hall import NAMES


def test_a_finished_copy_replaces_the_half_that_stayed_behind(devices, site, inspect, tmp_path):
    drive = site.drive(NAMES[:4], movement="partners", rounds=2)
    site.score(drive, 1, 1, 8)
    (tmp_path / "half.json").write_text(site.command("export", drive.split("/")[1]).stdout)
    site.score(drive, 2, 1, 9)
    site.api(drive + "finish/", {})
    desk = devices.organiser()
    click(desk, "Import a drive")
    desk.get_by_label("The drive’s file").set_input_files(tmp_path / "half.json")
    click(desk, "Import the drive")
    expect(desk.get_by_text("has one score that the other lacks")).to_be_visible()
    desk.get_by_text("4 totals differ").click()
    inspect(desk, "two-copies")
    click(desk, "Replace the copy in use")
    expect(desk.get_by_role("heading", name="Hand 2 of 2")).to_be_visible()

    desk.goto("/clubs/1/")
    click(desk, "The bin")
    inspect(desk, "bin")
    click(desk, "Bring it back")
    click(desk, "Replace the copy in use")
    expect(desk.get_by_role("heading", name="Final standings")).to_be_visible()
    assert site.api("drives/")["count"] == 1

    desk.goto(desk_url(site.drive([], start=False, movement="partners")) + "players/")
    for name in NAMES[:4]:
        desk.get_by_role("checkbox", name=name).check()
    desk.get_by_label(f"{NAMES[0]} with").fill(NAMES[3])
    inspect(desk, "ticking-pairs")
    click(desk, "Add these names")
    expect(desk.locator("#roster").get_by_text(f"with {NAMES[3]}")).to_be_visible()
