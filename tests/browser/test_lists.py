from playwright.sync_api import expect

from tests import cases
from tests.browser.steps import click


def choose(desk, drive, file):
    desk.goto(f"/{drive}players/")
    desk.get_by_label("Or a file").set_input_files(file)
    click(desk, "Add these names")


def test_an_organiser_puts_a_reading_right(devices, site, inspect):
    desk, drive = devices.organiser(), site.drive([], start=False)
    choose(desk, drive, cases.FOLDER / "lists/mac-roman.csv")
    expect(desk.get_by_text("Please check")).to_be_visible()
    desk.get_by_label("Accents").select_option(label="Noémie Carré Jörg (Older Mac)")
    click(desk, "Show my changes")
    expect(desk.get_by_label("Jörg Käser")).to_be_checked()
    click(desk, "Add them")
    expect(desk.get_by_text("2 players added.")).to_be_visible()

    tickets = (
        b"Harvest Whist Drive\nOrder,Name,Booked for,Sex,Status\n501,Al Orr,Edna Voss,F,Attending\n"
        b"502,Al Orr,Hugh Pratt,M,Refunded\n503,Jo Rees,Una Platt,lday,Attending\nTotal,3"
    )
    choose(desk, drive, {"name": "tickets.csv", "mimeType": "text/csv", "buffer": tickets})
    desk.get_by_label("Column 2").select_option(label="Ignore")
    desk.get_by_label("Column 3").select_option(label="Name")
    click(desk, "Add them")  # a change is shown before it is saved
    expect(desk.get_by_label("Hugh Pratt")).not_to_be_checked()
    inspect(desk, "list-preview")
    desk.get_by_label("Hugh Pratt").check()
    click(desk, "Add them")
    expect(desk.get_by_text("3 players added.")).to_be_visible()
    assert [one["name"] for one in site.api(drive + "players/")] == [
        *("Noémie Carré", "Jörg Käser", "Edna Voss", "Hugh Pratt", "Una Platt")
    ]
