"""A player can reach each hand that they played from their score card, and no other."""

import html
import re

from tests.hall import words
from whistdrive.drives.services.players import Newcomer
from whistdrive.drives.services.substitutes import substitute


def links(response):
    return list(map(html.unescape, re.findall(r'href="[^"]*(\?round=1[^"]*)"', response.text)))


def test_a_round_of_several_hands_leads_to_each(hall, client):
    room = hall(4, hands_per_round=3)
    room.score(1, 1, 8)
    taker = substitute(room.player(1), Newcomer("Nia Morgan"), by=room.by)
    room.score(1, 1, 9, hand=2)
    room.score(1, 1, 11, hand=3)

    def follow(number, query):
        response = client.get(f"{room.player_path(number)}score/{query}")
        assert response.status_code == 200
        return response

    first, second, third = (f"?round=1&table=1{end}" for end in ("", "&hand=2", "&hand=3"))
    assert first in links(client.get(room.player_path(2)))
    assert links(follow(2, first)) == [second, third]
    assert "11 tricks" in words(follow(2, third))
    assert links(client.get(room.player_path(taker.number))) == [second]
    assert links(follow(taker.number, second)) == [third]
    assert links(follow(1, first)) == []
