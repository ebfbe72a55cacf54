from playwright.sync_api import expect

from tests.browser.steps import click

ROOM = ["Edna Pugh", "Siân O’Brien", "GARNIER Odile", "Éva Smith-Jones"]


def test_somebody_is_found_and_erased_with_their_title_and_the_backups(site, devices, inspect):
    stand_in = {"name": "Fred Ward", "competing": False}
    drive = site.drive([*ROOM, stand_in], name="Edna's Birthday Drive")
    site.drive(
        [f"{name} Rees" for name in ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]],
        start=False,
    )
    board = devices.open(site.api(drive)["board_url"] + "?by=name")
    expect(board.get_by_text("Sitting out")).to_be_visible()
    inspect(board, "by-name")

    desk = devices.organiser()
    desk.goto(f"/clubs/{site.api(drive)['club']}/regulars/")
    for typed, name in (("sian o'b", ROOM[1]), ("jones eva", ROOM[3]), ("Mrs Pugh", ROOM[0])):
        desk.get_by_label("Find a name").fill(typed)
        expect(desk.locator("#regulars a:visible")).to_have_text([name])
    desk.get_by_label("Find a name").press("Enter")
    expect(desk.get_by_label("Name in public")).to_be_visible()
    inspect(desk, "regular", phone=False)
    click(desk, "Erase this person")
    desk.get_by_label("A drive’s name").fill("Birthday Drive")
    desk.get_by_label("A drive’s name").press("Enter")  # which must erase nobody
    inspect(desk, "erase")
    assert site.api(drive + "players/")[0]["name"] == ROOM[0]
    backups = site.data / "backups"
    assert site.command("backup", site.data / "copy.sqlite3").returncode == 0
    backups.mkdir(exist_ok=True)
    (site.data / "copy.sqlite3").rename(backups / "2025-03-01-120000-before-restore.sqlite3")
    click(desk, "Erase the name for good")
    expect(desk.get_by_text("still holds that name")).to_be_visible()
    inspect(desk, "backups")
    click(desk, "Replace the backups")
    expect(desk.get_by_text("The old backups have gone")).to_be_visible()
    assert {b"Edna" in path.read_bytes() for path in backups.glob("*.sqlite3")} == {False}
    assert site.api(drive)["name"] == "Birthday Drive"
