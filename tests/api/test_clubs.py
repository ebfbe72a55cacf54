import pytest

from tests.club import ANN, JEAN, RAJ, TOM, held, regular
from whistdrive.clubs.models import Regular


@pytest.fixture
def base(club):
    return f"/api/v1/clubs/{club.pk}/"


def test_regulars_come_a_hundred_at_a_time(api, club, base):
    Regular.objects.bulk_create(Regular(club=club, name=f"Player {n}") for n in range(101))
    first = api.get(base + "regulars/").json()
    last = api.get(first["next"]).json()
    assert (first["count"], len(first["results"]), first["previous"]) == (101, 100, None)
    assert ([one["name"] for one in last["results"]], last["next"]) == (["Player 100"], None)


def test_a_regular_is_added_changed_merged_and_erased(api, hall, base):
    drive = held(hall, 1, 8)
    added = api.post(base + "regulars/", {"name": "Ann Owen", "role": "lady", "stationary": True})
    own = f"{base}regulars/{added.json()['id']}/"
    assert (added.status_code, api.post(base + "regulars/", {"name": TOM}).status_code) == (
        201,
        400,
    )
    api.patch(own, {"note": "Mill Lane", "role": ""})
    assert api.post(own + "merge/", {"duplicate": regular(ANN).pk}).json() == {
        **{"id": added.json()["id"], "name": "Ann Owen", "note": "Mill Lane", "role": None},
        **{"stationary": True, "active": True, "drives": 1, "public_name": "Ann O."},
    }
    assert api.get(own).json()["drives"] == 1
    assert api.post(own + "merge/", {"duplicate": regular(TOM).pk}).status_code == 409
    assert (api.post(own + "erase/").status_code, api.get(own).status_code) == (204, 404)
    assert api.post(f"{base}players/{drive.player(2).pk}/erase/").status_code == 204
    assert list(drive.evening.names.values()) == ["Anonymous 1", "Anonymous 2", RAJ, JEAN]


def test_a_season_is_made_changed_and_read(api, hall, base):
    first, second = held(hall, 1, 8), held(hall, 8, 4)
    sent = {"name": "Spring", "starts": "2025-03-01", "ends": "2025-03-31", "method": "best"}
    assert list(api.post(base + "seasons/", sent).json()) == ["best"]
    own = f"{base}seasons/{api.post(base + 'seasons/', sent | {'best': 1}).json()['id']}/"
    assert api.get(own + "table/").json()["rows"][0] == {
        **{"regular": regular(JEAN).pk, "name": JEAN, "rank": 1, "tied": True, "played": 2},
        "score": 9 * 24,
        "marks": [
            {"drive": first.id, "value": 5 * 24, "counts": False},
            {"drive": second.id, "value": 9 * 24, "counts": True},
        ],
    }
    changed = api.patch(own, {"method": "places", "best": 0, "left_out": [second.id]}).json()
    assert (changed["best"], api.get(base + "seasons/").json()["results"]) == (None, [changed])
    assert api.get(own + "table.csv").text.splitlines()[1] == "1,true,Ann Rees,1,10,10"


def test_a_public_name_follows_the_name_until_one_is_chosen(api, base):
    added = api.post(base + "regulars/", {"name": "GARNIER Odile"}).json()
    own = f"{base}regulars/{added['id']}/"
    changes = [
        ({"name": "Odile Roux", "public_name": "Odile G."}, "Odile R."),
        ({"public_name": " Dilly "}, "Dilly"),
        ({"name": "Odile Blanc"}, "Dilly"),
        ({"public_name": ""}, "Odile B."),
    ]
    assert added["public_name"] == "Odile G."
    for sent, shown in changes:
        assert api.patch(own, sent).json()["public_name"] == shown
    assert api.patch(own, {"public_name": "x" * 500}).status_code == 400
