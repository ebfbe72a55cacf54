"""Second taps and second clicks, and what a phone says afterwards."""

from playwright.sync_api import expect

from tests.browser.steps import click, desk_url, score, table_url, tap
from tests.browser.test_outbox import learn_the_coming_hands, save
from tests.hall import NAMES


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_second_tap_on_save_answers_nothing_and_a_claim_is_asked_again(devices, site, inspect):
    drive = site.drive(NAMES[:12])
    phone = devices.open(table_url(site, drive, 1))
    tap(phone, 8)
    # As the next page appears, what would a finger on each of its choices touch?
    phone.evaluate(
        """() => document.addEventListener("live:page", () => {
          const choices = [...document.querySelectorAll("#entry .button, #entry button")];
          window.touched = choices.map((one) => {
            one.scrollIntoView();
            const { x, y } = one.getBoundingClientRect();
            return document.elementFromPoint(x + 20, y + 20).tagName;
          });
        })"""
    )
    click(phone, "Save hand 1")
    assert phone.wait_for_function("() => window.touched").json_value() == ["HTML"] * 5
    inspect(phone, "twice-whose")
    click(phone, "It goes with Ann Davies")
    inspect(phone, "twice-sure")
    click(phone, "Yes, open their page")
    expect(phone.get_by_role("heading", name="Ann Davies")).to_be_visible()
    click(phone, "Standings")
    inspect(phone, "twice-board")
    click(phone, "My page")
    phone.get_by_text("Not Ann Davies?").click()
    inspect(phone, "twice-not-mine")
    click(phone, "Take this page off this phone")
    expect(phone.get_by_role("status")).to_contain_text("is off this phone")


def test_a_partners_page_shows_the_score_and_waits_to_be_taken_on(devices, site, inspect):
    drive = site.drive(NAMES[:4])
    margaret, tom = (devices.open(one["url"]) for one in site.api(drive + "players/")[:2])
    click(tom, "Enter our score for hand 1")
    score(tom, 8)
    expect(tom.get_by_role("link", name="Enter our score for hand 2")).to_be_visible()
    expect(margaret.get_by_text("Hand 1 is saved")).to_be_in_viewport()
    expect(margaret.get_by_text("Enter our score")).to_have_count(0)
    inspect(margaret, "twice-partner")
    click(margaret, "Go on to hand 2")
    expect(margaret.get_by_role("link", name="Enter our score for hand 2")).to_be_in_viewport()
    tom.goto(table_url(site, drive, 1, 2).replace("127.0.0.1", "hall.test"))
    score(tom, 9)
    expect(tom.get_by_role("link", name="Tom Bevan’s page")).to_be_visible()
    inspect(tom, "twice-by-table")


def test_a_double_click_is_one_press_and_a_later_click_is_another(devices, site):
    drive = site.drive(NAMES[:8], start=False)
    desk = devices.organiser()
    desk.goto(desk_url(drive) + "players/")
    lady = desk.locator(".roles button").first
    for pressed in ("true", "false", "true"):
        at = middle(lady)
        desk.mouse.click(*at)
        expect(lady).to_have_attribute("aria-pressed", pressed)
        desk.mouse.down(click_count=2)  # by now the list is drawn afresh
        desk.mouse.up(click_count=2)
    desk.reload()
    expect(lady).to_have_attribute("aria-pressed", "true")


def test_a_form_that_stays_is_renewed_only_once_it_is_answered(devices, site):
    drive = site.drive(NAMES[:8], start=False)
    desk = devices.organiser()
    desk.route("**/events/**", lambda route: route.abort())
    desk.route(
        "**/players/", lambda r: r.abort() if "hx-request" in r.request.headers else r.fallback()
    )
    desk.goto(desk_url(drive) + "players/")
    lady, field = desk.locator(".roles button").first, desk.locator("form:has(.roles) [name=once]")
    first = field.input_value()
    desk.route("**/role/", lambda route: route.fulfill(status=503), times=1)
    for status in (503, 204):
        with desk.expect_response("**/role/") as reply:
            lady.click()
        assert (reply.value.status, first in reply.value.request.post_data) == (status, True)
    expect(field).not_to_have_value(first)
    second = field.input_value()
    desk.evaluate("() => dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(field).not_to_have_value(second)


def test_a_held_score_turns_into_a_receipt_which_no_other_drive_shows(devices, site):
    drive, other = site.drive(NAMES[:4], scoring="long"), site.drive(NAMES[:4])
    phone = devices.open(table_url(site, drive, 1))
    phone.goto(phone.url + "?round=1&hand=2")
    score(phone, 8)
    expect(phone.locator(".held")).to_contain_text("does not count yet")
    elsewhere = phone.context.new_page()
    elsewhere.goto(table_url(site, other, 1).replace("127.0.0.1", "hall.test"))
    expect(elsewhere.locator("#outbox")).to_be_hidden()
    site.score(drive, 1, 1, 7)
    expect(phone.locator(".received")).to_contain_text("hand 2 of game 1")
    expect(phone.locator(".held")).to_have_count(0)
    expect(elsewhere.locator("#outbox")).to_have_count(1)
    expect(elsewhere.locator("#outbox")).to_be_hidden()


def test_standings_waits_while_the_network_hangs(devices, site):
    phone = devices.open(table_url(site, site.drive(NAMES[:8]), 1))
    learn_the_coming_hands(phone)
    hung, page = [], phone.url
    phone.route("**/*", lambda route: hung.append(route))
    save(phone, 8, "hand 1")
    expect(phone.get_by_text("Carry on scoring")).to_be_visible()
    phone.get_by_role("link", name="Standings").click(no_wait_after=True)
    click(phone, "It stays at table 1")
    expect(phone.get_by_role("button", name="Save hand 2")).to_be_visible()
    assert (phone.url, [one for one in hung if one.request.is_navigation_request()]) == (page, [])
    for route in hung:
        route.abort()
