"""Axe, type size, touch targets and width, on every page at both sizes."""

from playwright.sync_api import expect

from tests.browser.steps import click, desk_url, score, table_url, tap
from tests.cases import HANDS
from tests.hall import NAMES
from tests.site import Site


def test_setting_up(devices, inspect, tmp_path):
    with Site(tmp_path) as devices.site:
        inspect(devices.open("/"), "code")
        inspect(devices.open("/nowhere/"), "not-found")
        desk = devices.organiser()
        inspect(desk, "home-empty")
        click(desk, "Set up a drive")
        inspect(desk, "new")
        desk.get_by_text("House rules", exact=True).click()
        click(desk, "Next: the players")
        desk.get_by_text("House rules", exact=True).click()
        inspect(desk, "new-house-rules")
        desk.get_by_label("Name of the drive").fill("Harvest Whist Drive")
        click(desk, "Next: the players")
        inspect(desk, "players-empty")
        desk.get_by_label("Names").fill("\n".join(NAMES[:13]))
        click(desk, "Add these names")
        inspect(desk, "door")
        click(desk, "Add them")
        inspect(desk, "players")
        click(desk, "Start the drive")
        inspect(desk, "desk-started")
        for name in ("Codes", "Trumps", "Settings", "Players", "Margaret Hughes"):
            click(desk, name)
            inspect(desk, f"desk-{name.split()[0].lower()}")
        click(desk, "All drives")
        click(desk, "Explore a sample drive")
        click(desk, "Play this hand for me")
        expect(desk.get_by_role("heading", name="Hand 14 of 24")).to_be_visible()
        inspect(desk, "desk-sample")
        click(desk, "All drives")
        inspect(desk, "home")


def test_playing(devices, site, inspect):
    drive = site.drive(NAMES[:24], double_hands=[8])
    for hand in HANDS[: 6 * 6 + 2]:
        site.score(drive, int(hand["round"]), int(hand["table"]), int(hand["tricks_a"]))
    player = devices.open(site.api(drive + "players/")[0]["url"])
    inspect(player, "player")
    click(player, "Go on to hand")
    click(player, "Enter our score")
    inspect(player, "player-score")
    click(player, "Standings")
    inspect(player, "board")
    click(player, "Jean Price")
    inspect(player, "board-card")

    phone = devices.open(table_url(site, drive, 4))
    phone.goto(phone.url + "?next")
    tap(phone, 8)
    inspect(phone, "table")
    score(phone, 8)
    inspect(phone, "table-saved")
    click(phone, "It stays at table")
    score(phone, 5)
    inspect(phone, "table-next")
    click(phone, "Make this phone")
    inspect(phone, "table-phone")

    desk = devices.organiser()
    desk.goto(desk_url(drive))
    click(desk, "Call hand 8")
    inspect(devices.open(table_url(site, drive, 5)), "table-which")
    inspect(desk, "desk")
    click(desk, "Table 3, hand 7:")
    inspect(desk, "sitting")
    click(desk, "Back to the desk")
    click(desk, "Table 1, hand 1:")
    click(desk, "Correct hand 1")
    desk.get_by_label("Tricks for Margaret").fill("5")
    desk.get_by_label("Reason").fill("Given to the wrong side")
    click(desk, "Save hand 1")
    inspect(desk, "correct")
    desk.get_by_label("By the wrong score").check()
    click(desk, "Save hand 1")
    click(desk, "Table 1, hand 1:")
    inspect(desk, "sitting-corrected")
    click(desk, "Back to the desk")
    click(desk, "Finish the drive")
    inspect(desk, "finish")
    click(desk, "Finish anyway")
    inspect(desk, "desk-finished")


def test_a_rubber(devices, site, inspect):
    drive = site.drive(NAMES[:8], scoring="rubber", trumps=["spades", "turned"], rounds=4)
    phone = devices.open(table_url(site, drive, 1))
    phone.get_by_label("Margaret & Tom had all four").check()
    score(phone, 8)
    tap(phone, 6)
    phone.get_by_text("A revoke, or the suit turned").click()
    expect(phone.locator(".preview")).to_contain_text("1 for the odd trick")
    inspect(phone, "table-rubber")
