import pytest

from tests.sidegames.playing import EASY, dealt
from tests.site import Site
from whistdrive.rules.klondike.play import replay
from whistdrive.rules.klondike.records import read_deal
from whistdrive.sidegames.klondike import deadlines
from whistdrive.sidegames.models import Match


def test_a_tiebreak_from_the_tie_to_its_replay(hall, api, client):
    hall = hall(4, rounds=1)
    hall.play(1)
    hall.finish()
    drive = f"/api/v1/drives/{hall.id}/"
    tie = api.get(drive + "ties/").json()[0]
    assert (tie["players"], tie["for_a_prize"]) == ([hall.player(n).pk for n in (1, 2)], True)
    made = api.post(drive + "tiebreaks/", {**tie, "minutes": 3}).json()
    assert (made["state"], made["draw"], made["passes"], made["minutes"]) == ("dealing", 1, None, 3)
    dealt(Match.objects.get())
    path, game = f"{drive}tiebreaks/{made['id']}/", made["games"][1]["api_url"]
    client.post(game + "start/")
    for number, move in enumerate(["draw", "W-F"], 1):
        client.post(game + "moves/", {"number": number, "move": move})
    client.post(game + "give-up/")
    assert api.post(path + "forfeit/", {"player": hall.player(3).pk}).status_code == 400
    api.post(path + "forfeit/", {"player": tie["players"][0]})
    deadlines.beat(1)
    ended = api.get(path).json()
    winner = ended["games"][0]
    assert (ended["state"], winner["player"], winner["rank"]) == ("ended", tie["players"][1], 1)
    assert replay(read_deal(ended["deal"]), winner["moves"]).state.home == winner["home"] == 1
    assert api.get(drive + "standings/").json()[0]["player"] == winner["player"]
    assert api.post(path + "call-off/").status_code == 409


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"variant": "chess"}, "variant"),
        ({"draw": 2}, "draw"),
        ({"draw": 3, "passes": 1}, "passes"),
        ({"minutes": 0}, "minutes"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_by_its_field(hall, api, sent, field):
    reply = api.post(f"/api/v1/drives/{hall(4).id}/side-game/", sent)
    assert (reply.status_code, list(reply.json())) == (400, [field])


def test_the_side_game_and_practice(hall, api):
    hall = hall(4)
    drive, who = f"/api/v1/drives/{hall.id}/", {"player": hall.player(1).pk}
    assert api.get(drive + "side-game/").status_code == 404
    assert api.post(drive + "side-game/", {"draw": 3}).status_code == 201
    attempts = [api.post(drive + "side-game/attempt/", who).json() for _ in range(2)]
    assert attempts[0] == attempts[1]
    assert api.post(drive + "side-game/close/").json()["state"] == "ended"
    assert api.get(drive + "side-game/").json()["draw"] == 3
    game = api.post(drive + "practice/", {**who, "deal": EASY}).json()["api_url"]
    assert api.get(game).json()["places"][-1]["cards"][0]["code"] == "QC"
    assert api.post(drive + "practice/", {**who, "deal": {**EASY, "stock": []}}).status_code == 400


def test_a_deal_still_to_be_found_when_the_server_stopped_is_found_after_it_starts(tmp_path):
    with Site(tmp_path) as site:
        drive = site.drive(["Ann", "Bob", "Cy", "Di"])
        site.api(drive + "side-game/", {})
        site.wait_for(lambda: site.api(drive + "side-game/")["state"] == "open")
        site.stop()
        site.sql("UPDATE sidegames_match SET deal = NULL")
        site.start()
        site.wait_for(lambda: site.api(drive + "side-game/")["state"] == "open")


def test_a_tiebreak_is_listed_and_called_off(hall, api):
    hall = hall(4, rounds=1)
    hall.play(1)
    path = f"/api/v1/drives/{hall.id}/tiebreaks/"
    made = api.post(path, {"players": [hall.player(n).pk for n in (1, 2)]}).json()
    assert api.get(path).json() == [made]
    assert api.post(f"{path}{made['id']}/call-off/").json()["state"] == "called_off"
