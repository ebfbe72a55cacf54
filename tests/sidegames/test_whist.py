import json
import logging
import re
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from tests.rules.whist.play.positions import HANDS, cards, stacked
from whistdrive.config.logs import WithoutSecrets
from whistdrive.rules import limits
from whistdrive.rules.whist.play import dealing
from whistdrive.sidegames.klondike import matches, side_games
from whistdrive.sidegames.models import WhistGame
from whistdrive.sidegames.whist import playing
from whistdrive.sidegames.whist.reading import YOU, positions_of


class Table:
    def __init__(self, client, game):
        self.client, self.game, self.path = client, game, f"/api/v1/whist/{game.token}/"

    def read(self):
        return self.client.get(self.path).json()

    def send(self, number, move):
        sent = {"number": number, "move": move}
        return self.client.post(self.path + "moves/", sent, content_type="application/json")


@pytest.fixture
def room(hall):
    return hall(4, start=False)


@pytest.fixture
def table(room, client, monkeypatch):
    """The player deals `HANDS`, with Cora as partner, Ada on the left and Bert on the right."""
    monkeypatch.setattr(dealing, "cut", lambda chance: cards("2H KC QD 5S"))
    monkeypatch.setattr(dealing, "shuffled", lambda chance: stacked())
    return Table(client, playing.sit_down(room.player(1), "long"))


def codes(reply):
    return set(re.findall(r'"([2-9TJQKA][HCDS])"', json.dumps(reply)))


def test_the_cut_is_shown_and_then_the_others_play_one_by_one(table):
    assert table.read()["message"].endswith("Cora is your partner. You deal.")
    dealt = table.send(1, "deal").json()
    assert [step["step"] for step in dealt["steps"]] == ["deal", "card", "card", "card"]
    assert [step["said"].split()[0] for step in dealt["steps"]] == ["You", "Ada", "Cora", "Bert"]
    assert dealt["table"]["trumps"]["name"] == "Hearts"
    assert len(codes(dealt) - set(HANDS[YOU].split())) == 3
    assert table.read() == dealt | {"steps": []}


def test_an_illegal_card_is_refused_with_the_rule_and_nothing_changes(table):
    table.send(1, "deal")
    before = table.read()
    refused = table.send(2, "QH")
    assert (refused.status_code, refused.json()["game"]) == (409, before)
    assert refused.json()["detail"].startswith("You must follow suit if you can.")
    assert "do not hold" in table.send(2, "AS").json()["detail"]
    assert "Finish this hand" in table.send(2, "deal").json()["detail"]
    assert "moved on" in table.send(3, before["moves"][0]).json()["detail"]
    assert "A move is a card" in table.send(2, "<b>").json()["move"][0]
    assert table.read() == before


def test_no_card_can_be_played_before_the_deal(table):
    assert table.send(1, "2H").json()["detail"] == "The cards have still to be dealt."


def test_a_move_sent_twice_counts_once(table):
    dealt = table.send(1, "deal").json()
    assert dealt["hint"]["words"].startswith("Your partner is winning, so play low: the 5 of")
    played = table.send(2, dealt["hint"]["move"]).json()
    assert table.send(2, dealt["hint"]["move"]).json() == played
    assert table.send(1, "deal").json() == played | {"steps": []}
    assert table.read()["number"] == 2


def test_the_last_trick_is_there_only_until_the_next_lead(table):
    dealt = table.send(1, "deal").json()
    won, gathered, led, *_rest = table.send(2, dealt["hint"]["move"]).json()["steps"]
    assert won["caption"].startswith("Cora wins the trick")
    assert won["trick"] == gathered["last_trick"]
    assert (len(codes(won["trick"])), codes(gathered["trick"])) == (4, set())
    assert led["last_trick"] is None
    assert not codes(table.read()) & codes(won["trick"])


def test_a_whole_game_in_which_no_reply_holds_anothers_hand(room, client, monkeypatch):
    monkeypatch.setattr(matches, "chance", Random(3))
    table = Table(client, playing.sit_down(room.player(1), "tricks"))
    now, dealers = table.read(), set()
    while now["state"] != "over":
        now = table.send(now["number"] + 1, now["moves"][0]).json()
        hand = positions_of(WhistGame.objects.get())[-1]
        hidden = {str(card) for seat in (0, 1, 3) for card in hand.hands[seat]}
        was_on_show = {str(hand.deal.turned)} if len(hand.finished) < 2 else set()
        assert codes(now) & hidden <= was_on_show
        dealers.add(hand.deal.dealer)
    assert (now["number"], len(dealers), sum(now["score"].values())) == (4 * 14, 4, 4 * 13)
    assert now["score"]["we"] == sum(hand["tricks"]["we"] for hand in now["hands"])
    assert table.send(57, "deal").json()["detail"] == "This game is over."
    assert "Carry on with my whist" not in client.get(room.player_path(1) + "whist/").text


def test_it_is_reached_from_the_guide_and_the_games_page(room, client):
    page = room.player_path(1)
    assert f'href="{page}whist/">New to whist?' in client.get(page).text
    assert "Choose one of" in client.post(page + "whist/", {"scoring": "snap"}, follow=True).text
    path = client.post(page + "whist/", {"scoring": "rubber"}).url
    for end in ("whist/", "games/"):
        text = client.get(page + end).text
        assert f'href="{path}"' in text
        assert text.partition('id="whist-scoring"')[2].count("<option") == 7
    assert page in client.get(path).text
    client.cookies.clear()
    assert page not in client.get(path).text


def test_old_games_make_way(room):
    games = [playing.sit_down(room.player(1), "short") for _ in range(limits.PRACTICE_GAMES + 1)]
    assert list(WhistGame.objects.all()) == games[1:]
    WhistGame.objects.filter(pk=games[1].pk).update(created_at=timezone.now() - timedelta(days=15))
    side_games.clear_old_practice()
    assert list(WhistGame.objects.all()) == games[2:]


def test_its_key_is_kept_out_of_the_log(table):
    record = logging.makeLogRecord({"msg": f"{table.path} /w/{table.game.token}/"})
    assert WithoutSecrets().format(record) == "/api/v1/whist/.../ /w/.../"
