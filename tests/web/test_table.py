import pytest
from django.test import Client

from tests.hall import hidden_fields, words
from whistdrive.drives.services import progress


class Phone:
    def __init__(self, hall, table):
        self.client, self.path = Client(), hall.table_path(table)
        self.page = self.client.get(self.path, follow=True)

    def look(self, query=""):
        self.page = self.client.get(f"{self.path}score/{query}", follow=True)
        return words(self.page)

    def save(self, ns_tricks, form=None, **more):
        data = {**(form or hidden_fields(self.page)), "ns_tricks": ns_tricks, **more}
        self.page = self.client.post(f"{self.path}score/", data, follow=True)
        return words(self.page)

    def choose(self, **answer):
        self.page = self.client.post(f"{self.path}phone/", answer, follow=True)
        return words(self.page)


@pytest.fixture
def room(hall):
    return hall(12)


def test_the_page_shows_the_hand_its_trumps_and_the_four_names(room):
    page = words(Phone(room, 1).page)
    for shown in ("Hand 1 of 24", "Hearts", "Margaret deals", "Tricks for Margaret & Tom"):
        assert shown in page
    assert "Margaret Hughes & Tom Bevan against Ann Davies & Huw Jenkins" in page


def test_a_short_code_opens_the_table_however_it_is_typed(room, client):
    code = room.drive.links.get(table=2).spaced_code.lower().replace(" ", " - ")
    assert client.post("/code/", {"code": code})["Location"] == room.table_path(2)
    wrong = client.post("/code/", {"code": "AEIOU"})
    assert "not known here" in words(wrong)
    assert 'value="AEIOU"' in wrong.content.decode()


def test_after_a_save_it_says_who_moves_and_asks_once_about_the_phone(room):
    phone = Phone(room, 1)
    page = phone.save(8)
    assert "Margaret to table 2 Tom to table 3 Ann stays Huw moves one seat left" in page
    assert "Where will this phone be?" in page
    assert "Tricks for Ann & partner" in phone.choose()
    assert "Where will this phone be?" not in phone.save(8)


def test_a_table_can_score_before_anybody_at_it_is_known(room):
    for round in (2, 3):
        progress.call_round(room.drive, round, by=room.by)
    phone = Phone(room, 1)
    assert "Which hand are you scoring? Hand 3, being played now Hand 2 Hand 1" in words(phone.page)
    assert "Tricks for the side of the lady who stayed" in phone.look("?round=3")
    page = phone.save(4)
    assert "The winning lady to table 2 The winning gent to table 3" in page
    assert "Not scored yet at this table Hand 1 Hand 2" in page


def test_a_phone_that_goes_with_a_player_becomes_their_page(room):
    phone, other = Phone(room, 1), Phone(room, 1)
    phone.save(8)
    assert "Hand 2 of 24 Table 2" in phone.choose(player=1)
    assert "Margaret Hughes Standings" in phone.look()
    assert "already on another phone" in other.choose(player=1)


def test_the_organiser_can_undo_a_claim(room, desk):
    wrong, right = Phone(room, 1), Phone(room, 1)
    wrong.choose(player=1)
    taken = room.player(1).links.get()
    desk.post(f"{room.desk_path}codes/{taken.pk}/reissue/")
    assert wrong.client.get(f"/p/{taken.token}/").status_code == 404
    assert "Enter our score" in right.choose(player=1)


def test_a_page_left_open_from_an_earlier_hand_never_scores_a_later_one(room):
    phone = Phone(room, 1)
    room.play(1, 2)
    assert "already saved for hand 1 at table 1" in phone.save(3)
    assert "Margaret & Tom 8 tricks" in phone.look("?round=1")
    assert room.evening.sittings.last_begun == 2


def test_a_scorer_who_may_have_moved_is_asked_before_anything_is_saved(room):
    phone = Phone(room, 1)
    form = {**hidden_fields(phone.page), "round": 2}
    room.play(1)
    assert "Where will this phone be?" in phone.look()
    assert "Which table are you at? Nothing is saved yet." in phone.save(9, form)
    assert 'value="9" checked' in phone.page.content.decode()
    assert room.evening.sittings.last_begun == 1
    assert "Hand 2 is saved" in phone.save(9, here="")


def test_save_tapped_twice_counts_once_and_going_back_to_change_it_is_not_lost(room):
    phone = Phone(room, 1)
    form = hidden_fields(phone.page)
    for _tap in range(2):
        assert "Hand 1 is saved" in phone.save(8, form)
    assert (room.drive.results.count(), room.notes()) == (1, [])
    assert "Yours has gone to the organiser" in phone.save(9, form)
    assert room.notes() == ["clash"]


def test_an_impossible_entry_keeps_what_was_chosen(hall):
    hall = hall(4, scoring="long", trumps=["no_trumps"])
    phone = Phone(hall, 1)
    assert "Honours" not in words(phone.page)
    assert "without trumps has no honours" in phone.save(8, ns_honours=3, revoke="ew")
    assert phone.page.status_code == 400
    assert 'value="8" checked' in phone.page.content.decode()
    assert 'value="ew" checked' in phone.page.content.decode()
    assert not hall.drive.results.exists()


def test_a_game_carries_on_at_the_same_table_and_shows_the_working(hall):
    phone = Phone(hall(4, scoring="long"), 1)
    page = phone.save(8, ns_honours=4)
    assert "2 for odd tricks, 4 for honours" in page
    assert "Save hand 2 of game 1" in page


def test_a_finished_drive_takes_no_score(room):
    phone = Phone(room, 1)
    room.finish()
    assert "gone to the organiser, and does not count yet. The drive had finished." in phone.save(8)
    assert "The drive has finished" in phone.look()


@pytest.mark.parametrize("query", ["?round=x", "?round=0", "?round=99", "?round=1&hand=²"])
def test_a_mangled_address_is_a_plain_400(room, query):
    assert "could not be understood" in Phone(room, 1).look(query)


def test_a_table_that_sent_a_slip_is_offered_the_hand_that_the_others_have_reached(room):
    for round in (1, 2):
        room.score(round, 2, 8)
    assert "Hand 2, being played now Hand 1" in words(Phone(room, 1).page)
