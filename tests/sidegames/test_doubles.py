import json
import re
from functools import partial

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.drives.test_races import at_once
from tests.hall import words
from tests.sidegames.doubling import TWOS_FIRST, Seat, seated
from tests.sidegames.playing import EASY, EASY_MOVES
from whistdrive.drives.services import players
from whistdrive.drives.signals import changed
from whistdrive.exchange.drivefile import export_drive, import_drive
from whistdrive.rules.refusals import Refused
from whistdrive.sidegames.doubles import lobby, playing
from whistdrive.sidegames.klondike import side_games
from whistdrive.sidegames.models import Chair, Double

PEOPLE = [
    "Ann Rees",
    "Bob Pugh",
    "Cis Lloyd",
    "Dai Jones",
    "Eve Hart",
    "Fay Cole",
    "Gus Orr",
    "Hal Fry",
]


@pytest.fixture
def room(hall):
    return hall(PEOPLE)


def phone_of(room, number):
    phone = Client()
    phone.get(room.player_path(number))
    return phone


def statuses(game):
    return [one["status"] for one in game["players"]]


def test_an_invitation_shows_on_the_players_page_and_can_be_declined_or_taken(room):
    ann, bob, cis = (phone_of(room, number) for number in (1, 2, 3))
    table = ann.post(room.player_path(1) + "double/").url
    assert ann.post(room.player_path(1) + "double/").url == table
    assert "Wait for somebody else" in words(ann.post(table, {"deal": ""}, follow=True))
    version = room.drive.version
    for number in (2, 3, 4):
        ann.post(table, {"player": number})
    assert room.drive.version > version
    asked, double = "Play Double Solitaire with Ann Rees?", {"double": Double.objects.get().pk}
    pages = [words(Client().get(room.player_path(number))) for number in (2, 5)]
    assert [asked in page for page in pages] == [True, False]

    no = bob.post(room.player_path(2) + "double/answer/", {**double, "decline": ""}, follow=True)
    assert asked not in words(no)
    assert "Bob Pugh has said no" in words(ann.post(table, {"player": 2}, follow=True))
    theirs = cis.post(room.player_path(3) + "double/answer/", double).url
    assert "Bob Pugh said no Cis Lloyd is here" in words(ann.get(table))
    late = Client().post(room.player_path(4) + "double/answer/", double, follow=True)
    assert "filled up" in words(late)
    assert asked not in words(late)

    cis.post(theirs, {"deal": ""})
    assert Double.objects.get().is_playing
    assert theirs in cis.get(room.player_path(3) + "games/").content.decode()
    assert theirs.split("/")[2] not in ann.get(table).content.decode()


def test_the_link_seats_up_to_six_of_the_drives_own_players(room, hall):
    chair = lobby.open_lobby(room.player(1), is_party=True)
    link = f"/j/{chair.double.token}/"
    for stranger in (Client(), phone_of(hall(4), 1)):
        assert "Open your own page first" in words(stranger.post(link))
    for number in range(2, 7):
        phone = phone_of(room, number)
        assert f"Join as {PEOPLE[number - 1]}" in words(phone.get(link))
        assert phone.post(link).url == phone.post(link).url == phone.get(link).url
    assert "full" in words(phone_of(room, 7).post(link, follow=True))
    phone.post(phone.get(link).url, {"leave": ""})
    lobby.deal(chair)
    assert "already begun" in words(phone.post(link, follow=True))
    assert len(Seat(chair).look()["players"]) == 5


def test_the_last_to_leave_a_lobby_takes_its_invitations(room):
    chair = lobby.open_lobby(room.player(1), is_party=False)
    lobby.invite(chair, 2)
    assert Client().get(Seat(Chair.objects.last()).path).status_code == 404
    lobby.get_up(chair)
    assert (Double.objects.count(), room.drive.has_invitations) == (0, False)


def test_a_players_page_asks_nothing_about_invitations_unless_there_are_some(room, client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for number in (2, 3, 4):
                client.get(room.player_path(number))
        return sum("sidegames_" in one["sql"] for one in made)

    assert queries() == 0
    lobby.invite(lobby.open_lobby(room.player(1), is_party=False), 2)
    assert queries() == 1


def test_a_game_through_the_api_is_won_and_no_reply_holds_a_hidden_card(room, api):
    ids, path = [room.player(n).pk for n in (1, 2, 3)], f"/api/v1/drives/{room.id}/doubles/"
    for wrong in (ids, ids[:1], ids[:1] * 2, [0, ids[0]]):
        assert "players" in api.post(path, {"players": wrong}).json()
    made = api.post(path, {"players": ids[:2]}).json()
    ann, bob = map(Seat, Chair.objects.all())
    assert made["players"][1]["api_url"].endswith(bob.path)
    assert ann.move("draw").json()["detail"] == "This game has not been started."
    assert bob.post("start").json()["state"] == "playing"
    Double.objects.update(deals=[EASY, EASY])
    ann.heard, bob.heard = [], []

    def seen(seat):
        return set(re.findall(r'"([2-9TJQKA][HCDS])"', "".join(seat.heard)))

    tops = {pile[-1] for pile in EASY["tableau"]}
    ann.play(["draw"])
    assert bob.move("draw").json()["detail"] == "It is not your turn."
    assert (seen(ann), seen(bob)) == (tops | {"AH"}, tops)
    assert ann.token not in "".join(bob.heard)
    won = ann.play(EASY_MOVES[1:])
    assert (won["won"], won["message"]) == (True, "You have won, with 52 cards home.")
    assert (bob.look()["won"], bob.look()["message"]) == (False, "Ann has won, with 52 cards home.")
    assert bob.move("draw").json()["detail"] == "This game is over."


def test_a_move_sent_twice_counts_once_whatever_the_others_do_between(room):
    ann, bob = seated(room, [1, 2], party=True)
    ann.move("draw", 1)
    bob.move("draw", 1)
    assert ann.move("draw", 1).json()["number"] == 1
    assert [ann.move(*sent).status_code for sent in [("W-F", 1), ("W-F", 3)]] == [409, 409]
    assert [ann.move(move).status_code for move in ("silent", "leave", "up")] == [400] * 3
    assert len(Double.objects.get().moves) == 2


def test_a_move_wakes_only_its_own_game_and_leaves_the_drive_alone(
    room, django_capture_on_commit_callbacks
):
    ann, woken = seated(room, [1, 2])[0], []

    def hear(channel, **_more):
        woken.append(channel)

    changed.connect(hear)
    with django_capture_on_commit_callbacks(execute=True), CaptureQueriesContext(connection) as sql:
        game = ann.move("draw", 1).json()
    changed.disconnect(hear)
    assert [f"/events/{channel}/" for channel in woken] == [game["events"]]
    assert woken != [room.drive.channel]
    assert not any("drives_drive" in one["sql"] for one in sql)


@pytest.mark.django_db(transaction=True)
def test_of_five_cards_racing_to_one_foundation_exactly_one_lands(room):
    ann, *others = seated(room, range(1, 7), [EASY] + [TWOS_FIRST] * 5, party=True)
    ann.play(["draw", "W-F"])
    for seat in others:
        seat.play(["draw"])
    chairs = list(Chair.objects.all())[1:]
    outcomes = at_once(*(partial(playing.make_move, chair, 2, "W-F") for chair in chairs))
    lost = "Another 2 of hearts got there first. Yours must wait for the next ace of hearts."
    assert sorted(map(str, outcomes)) == [lost] * 4 + ["None"]
    for seat, outcome in zip(others, outcomes, strict=True):
        places = {p["id"]: [card["code"] for card in p["cards"]] for p in seat.look()["places"]}
        assert (places["FH1"], places["W"]) == (["AH", "2H"], ["2H"] if outcome else [])
    at_once(*[partial(playing.make_move, Chair.objects.first(), 3, "draw")] * 4)
    assert ann.look()["number"] == 3


def test_a_silent_players_turn_is_passed_after_a_minute(room, time):
    ann, bob = seated(room, [1, 2])
    time.passes_with_the_site_down(59)
    assert bob.look()["message"] == "It is Ann’s turn."
    time.passes_with_the_site_down(1)
    assert ann.look()["message"] == "Your turn."  # nobody else is waiting yet
    assert bob.look()["message"] == "Your turn."
    bob.move("pass")
    time.passes_with_the_site_down(60)
    assert statuses(bob.look()) == ["away", "playing"]
    assert bob.move("pass").json()["message"] == "Your turn."
    ann.move(ann.look()["button"]["move"])
    assert bob.move("pass").json()["message"] == "It is Ann’s turn."


def test_a_party_stops_waiting_for_somebody_silent_until_they_move(room, time):
    ann, bob = seated(room, [1, 2], party=True)
    for expected in ("playing", "away"):
        time.passes_with_the_site_down(60)
        assert statuses(ann.look()) == ["playing", expected]
    assert statuses(bob.move("draw", 1).json()) == ["playing", "playing"]


def test_the_other_carries_on_when_one_leaves_and_cards_home_still_count(room):
    ann, bob = seated(room, [1, 2])
    ann.play(["draw", "W-F"])
    assert [ann.post("give-up").json()["state"] for _twice in range(2)] == ["over", "over"]
    assert statuses(bob.play(["draw", "pass", "W-F"])) == ["left", "playing"]
    said = "Play can go no further. Ann and Bob share the game, with 1 card home each."
    assert bob.post("give-up").json()["message"] == said


def test_a_game_left_with_nothing_home_has_no_winner(room):
    ann, bob = seated(room, [1, 2])
    ann.post("give-up")
    said = "Play can go no further. Nobody sent a card home."
    assert bob.post("give-up").json()["message"] == said


def test_a_game_outlives_a_player_whom_the_desk_deletes(hall):
    room = hall(PEOPLE, start=False)
    bob = seated(room, [1, 2], party=True)[1]
    players.remove_player(room.player(1), by=room.by)
    assert [one["name"] for one in bob.play(["draw"])["players"]] == ["Somebody", "Bob"]


def test_a_game_carries_on_from_a_drive_file_but_not_with_an_illegal_move(room, club):
    ann = seated(room, [1, 2])[0]
    was = ann.play(EASY_MOVES[:3])
    content = export_drive(room.drive)
    copy = import_drive(content, club, by=room.by).drive
    now = Seat(copy.doubles.get().chairs.first()).look()
    assert now == was | {"events": now["events"]}
    whole = json.loads(content)
    whole["doubles"][0]["moves"].append([1, "draw", 0])
    with pytest.raises(Refused, match="“moves” is wrong in “doubles”"):
        import_drive(json.dumps(whole).encode(), club, by=room.by)


def test_old_games_are_cleared_out_with_old_practice(room, time):
    seated(room, [1, 2])
    for days, left in (13, 1), (2, 0):
        time.passes_with_the_site_down(days * 24 * 60 * 60)
        side_games.clear_old_practice()
        assert Double.objects.count() == left
