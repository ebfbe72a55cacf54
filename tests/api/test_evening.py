"""A whole recorded evening, from set-up to the final standings."""

from random import Random

import pytest

from tests.cases import HANDS, PLAYERS, STANDINGS


@pytest.fixture
def drive(api):
    made = api.post("/api/v1/drives/", {"name": "Harvest", "first_seating": "listed"}).json()
    path = f"/api/v1/drives/{made['id']}/"
    for row in PLAYERS:
        api.post(path + "players/", {"name": row["Name"], "role": row["Role"]})
    assert api.post(path + "start/").json()["state"] == "playing"
    return path


@pytest.mark.parametrize("shuffle", [None, 1, 2, 3])
def test_the_recorded_evening_in_any_order(api, drive, shuffle):
    hands = list(HANDS)
    if shuffle:
        Random(shuffle).shuffle(hands)
    for key, hand in enumerate(hands):
        figures = {"ns_tricks": hand["tricks_a"], "ew_tricks": hand["tricks_b"]}
        slot = {"round": hand["round"], "table": hand["table"]}
        assert api.post(drive + "results/", {"key": key, **slot, **figures}).status_code == 201
    assert api.post(drive + "finish/").json()["state"] == "finished"

    standings = api.get(drive + "standings/").json()
    assert [(row["rank"], row["name"], row["total"]) for row in standings] == STANDINGS
    assert [row["tied"] for row in standings[:3]] == [True, True, False]
    assert {row["hands"] for row in standings} == {24}

    names = {player["id"]: player["name"] for player in api.get(drive + "players/").json()}
    seated = [
        [names[table[seat]] for seat in ("north", "south", "east", "west")]
        for round in range(1, 25)
        for table in api.get(f"{drive}rounds/{round}/").json()["tables"]
    ]
    assert seated == [[h["lady_a"], h["gent_a"], h["lady_b"], h["gent_b"]] for h in HANDS]
