def click(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def tap(page, tricks):
    page.locator(f'.keypad input[value="{tricks}"]').check()


def score(page, tricks):
    """Two taps."""
    tap(page, tricks)
    with page.expect_navigation():
        page.locator("form.entry > .main").click()
    # Winds on through the pause for a second tap, which would add minutes to an evening.
    page.evaluate("() => document.body.getAnimations().forEach((one) => one.finish())")


def table_url(site, drive, table, round=1):
    return site.api(f"{drive}rounds/{round}/")["tables"][table - 1]["scorer_url"]


def desk_url(drive):
    return f"/{drive}"
