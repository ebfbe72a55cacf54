import html
import re

import pytest

from tests.club import ANN, JEAN, RAJ, TOM, held, spring
from tests.hall import words
from whistdrive.web.club import league_page


@pytest.fixture
def pages(hall, club):
    """Ann and Tom take 8, 9 and 11 tricks, on the first three days of March."""
    for day, tricks in enumerate((8, 9, 11), 1):
        held(hall, day, tricks)
    return f"/clubs/{club.pk}/seasons/{spring(club, hands=1).pk}/", f"/c/{club.token}/"


@pytest.fixture
def long(monkeypatch):
    monkeypatch.setattr(league_page, "ROWS_A_PAGE", 3)
    monkeypatch.setattr(league_page, "DRIVES_A_PAGE", 2)


def follow(client, page, label):
    query = re.search(rf'href="(\?[^"#]*)[^"]*">{label}<', page.text)[1]
    return client.get(page.request["PATH_INFO"] + html.unescape(query))


def test_a_usual_season_is_whole_on_one_page(pages, desk):
    page = desk.get(pages[0])
    assert f"{ANN} 8 9 11 28 {TOM} 8 9 11 28 {JEAN} 5 4 2 11 {RAJ} 5 4 2 11" in words(page)
    assert not re.search("Find a name|Lower places|Earlier drives", page.text)


def test_every_score_of_a_long_season_can_be_reached(pages, long, desk):
    page = desk.get(pages[0])
    assert f"2 Mar 3 Mar Total {ANN} 9 11 28" in words(page)
    assert RAJ not in words(page)
    page = follow(desk, page, "Lower places")
    assert f"3= {RAJ} 3 11" in words(page)
    page = follow(desk, page, "Earlier drives")
    assert f"Player 1 Mar Total {RAJ} 5 11" in words(page)
    page = follow(desk, follow(desk, page, "Higher places"), "Later drives")
    assert f"{ANN} 9 11 28" in words(page)
    assert all(name in words(desk.get(pages[0] + "print/")) for name in (ANN, TOM, RAJ, JEAN))


def test_a_name_is_found_with_its_place(pages, long, desk):
    found = words(desk.get(pages[0], {"name": "patel, RAJ", "places": "x", "drives": "0.5"}))
    assert (f"3= {RAJ} 3 11" in found, ANN in found) == (True, False)
    assert "is called “&lt;b&gt;”" in desk.get(pages[0], {"name": "<b>"}).text


def test_a_public_search_gives_away_no_surname(pages, long, club, client):
    club.short_names = True
    club.save()
    assert "3= Raj P. 3 11" in words(client.get(pages[1], {"name": "raj"}))
    assert "Raj" not in words(client.get(pages[1], {"name": "patel"}))
    assert "Raj P." in words(follow(client, client.get(pages[1]), "Lower places"))
