"""Who waits for whom."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

from whistdrive.server import rush

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def test_pages_are_drawn_while_scores_wait_for_the_database(site):
    drive = site.drive("ABCDEFGH")
    tables = [urlsplit(one["scorer_url"]).path for one in site.api(drive + "rounds/1/")["tables"]]
    pages = [site.api(drive)["board_url"], tables[0] + "score/"]
    pages.append(site.api(drive + "players/")[0]["url"])  # which would like to note its claim
    database = sqlite3.connect(site.data / "whistdrive.sqlite3", isolation_level=None)
    with ThreadPoolExecutor() as phones, closing(database):
        database.execute("BEGIN IMMEDIATE")
        scores = [
            phones.submit(
                site.request, "POST", one + "send/", f"key={at}&round=1&ns_tricks=8", FORM
            )
            for at, one in enumerate(tables)
        ]
        for _look in range(5):
            assert [site.request("GET", page)[0] for page in pages] == [200, 200, 200]
        assert not any(score.done() for score in scores)
        database.execute("ROLLBACK")
    assert [score.result()[0] for score in scores] == [200, 200]


def test_a_page_lets_a_moving_queue_of_scores_go_first(monkeypatch):
    monkeypatch.setattr(rush, "STUCK_SECONDS", 60)
    monkeypatch.setattr(rush, "LONGEST_WAIT_SECONDS", 60)

    async def evening():
        hall = rush.Rush()
        scores = [asyncio.get_running_loop().create_future() for _table in range(3)]
        for score in scores:
            hall.count(score)
        scores[0].set_result(None)
        page = asyncio.create_task(hall.passing())
        await asyncio.sleep(0.15)
        assert not page.done()
        monkeypatch.setattr(rush, "STUCK_SECONDS", 0)
        await page

    asyncio.run(asyncio.wait_for(evening(), 30))
