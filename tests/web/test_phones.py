"""A phone says what is so: whose it is, what was saved, and what became of a held score."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from tests.hall import words
from tests.web.forms import presses
from tests.web.test_table import Phone
from whistdrive.drives.services import notes

HTMX = {"HX-Request": "true"}


@pytest.fixture
def room(hall):
    return hall(12)


def test_one_tap_claims_nobodys_page(room):
    phone = Phone(room, 1)
    phone.save(8)
    assert not any("player" in press.fields for press in presses(phone.page))
    asked = phone.client.get(phone.path + "phone/?player=1")
    assert "Will this phone go with Margaret Hughes?" in words(asked)
    assert not room.player(1).links.get().is_claimed
    [yes] = presses(asked)
    assert phone.client.post(yes.action, yes.fields).url == room.player_path(1)


def test_a_page_claimed_by_mistake_can_be_given_up_and_its_card_still_works(room):
    wrong, right, card = Phone(room, 1), Phone(room, 1), room.player_path(1)
    assert "Not Margaret Hughes?" in wrong.choose(player=1)
    [give_up] = presses(wrong.page)
    assert "is off this phone" in words(wrong.client.post(give_up.action, follow=True))
    assert "Where will this phone be?" in wrong.look()
    right.choose(player=1)
    assert right.page.wsgi_request.path == card


def test_a_couple_share_a_phone(room):
    phone = Phone(room, 1)
    phone.choose(player=1)
    assert "Margaret Hughes’s page" in phone.choose(player=2)
    again = phone.choose(player=1)
    assert "another phone" not in again
    assert "Tom Bevan’s page" in again


def test_a_players_phone_that_scores_by_a_tables_code_gets_its_receipt_and_the_moves(room):
    phone = Phone(room, 1)
    phone.client.get(room.player_path(1))
    page = phone.save(8)
    assert "Hand 1 is saved" in page
    assert "Margaret to table 2 Tom to table 3" in page
    assert "Margaret Hughes’s page" in page


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["left open", "just opened"])
def test_a_partners_score_is_shown_before_the_next_hand_is_offered(hall, client, headers):
    room = hall(4)
    result = room.send(room.holder(player=2), 1, 1, 8)
    path = room.player_path(1)
    page = words(client.get(path + "?seen=" * bool(headers), headers=headers))
    assert page.index("Hand 1 is saved") < page.index("Go on to hand 2")
    assert "Enter our score" not in page
    assert "Enter our score for hand 2" in words(client.get(f"{path}?seen={result.pk}"))
    assert "Enter our score for hand 2" in words(client.get(room.player_path(2)))
    room.drive.results.update(created_at=F("created_at") - timedelta(minutes=2))
    assert "Enter our score for hand 2" in words(client.get(path))


def test_the_board_leads_back_to_this_phones_own_page_and_no_other(hall, room):
    phone = Phone(room, 2)
    assert f'"{phone.path}score/">Table 2' in phone.client.get(room.board_path).text
    phone.choose(player=5)
    assert f'"{room.player_path(5)}">My page' in phone.client.get(room.board_path).text
    for page in (phone.client.get(hall(4).board_path), Client().get(room.board_path)):
        assert '"/p/' not in page.text
        assert '"/t/' not in page.text


def test_a_rubber_says_when_a_game_is_won(hall):
    phone = Phone(hall(4, scoring="rubber"), 1)  # game is 5, and the book is 6
    assert "win the game" not in phone.save(9)
    assert "Margaret & Tom win the game, which makes it 1–0 in games." in phone.save(8)
    assert "Ann & Huw win the game, which makes it 1–1 in games." in phone.save(2)
    assert "win the game" not in phone.save(7)
    assert "2–1 in games. Margaret & Tom win the rubber." in phone.save(10)


def held(client, path, **score):
    score = {"key": "k", "round": 1, "table": 1, "ns_tricks": 5, **score}
    assert client.post(path + "send/", score).json()["outcome"] == "held"
    return lambda: client.get(path + "held/", score).json()


def test_a_held_score_is_received_once_the_desk_has_used_it(room, client):
    first = room.score(1, 1, 8)
    ask = held(client, room.table_path(1))
    assert "gone to the organiser" in ask()["said"]
    room.correct(first, 5, reseat=True)
    assert ask() == {"key": "k", "outcome": "received", "said": ""}


def test_a_held_score_that_the_desk_left_says_so(room, client):
    room.score(1, 1, 8)
    ask = held(client, room.table_path(1))
    notes.dismiss(room.drive.notes.get(), by=room.by)
    assert (ask()["outcome"], "was not used" in ask()["said"]) == ("held", True)


@pytest.mark.parametrize("confirm_scores", [False, True])
def test_a_held_score_is_received_once_it_has_gone_in_by_itself(hall, client, confirm_scores):
    room = hall(4, scoring="long", confirm_scores=confirm_scores)
    ask = held(client, room.table_path(1), hand=2)
    assert "does not count yet" in ask()["said"]
    room.score(1, 1, 7)
    assert ask()["outcome"] == "received"
