"""Finding, sorting and matching names, on the pages."""

import pytest

from tests.club import ANN, JEAN, RAJ, TOM, held, regular, spring
from tests.hall import words
from whistdrive.drives.reading import roll
from whistdrive.drives.services import regulars
from whistdrive.drives.services.players import Newcomer

ROOM = ["Zoë Ward", "Éva Smith-Jones", "Margaret Hughes", "Pat O’Brien", "Siân Løkke"]


@pytest.mark.parametrize(
    ("typed", "card"),
    [("smith jones", 2), ("Mrs Hughes", 3), ("O'Brien", 4), ("Sian", 5), ("lokke", 5), ("1", 1)],
)
def test_the_board_finds_people_as_they_are_typed(hall, client, typed, card):
    board = hall(ROOM).board_path
    assert client.get(board, {"find": typed})["Location"] == f"{board}{card}/"


def test_by_name_has_everyone_in_order_with_where_they_are(hall, client):
    drive = hall([*ROOM[:2], Newcomer("Fred Ward", competing=False), *ROOM[3:]])
    [out] = drive.evening.seatings.of_round(1).out
    page = client.get(drive.board_path, {"by": "name"})
    rows = page.context["rows"]
    assert [row.name.split()[0] for row in rows] == ["Éva", "Fred", "Pat", "Siân", "Zoë"]
    assert {int(row.number): row.table for row in rows} == {
        number: "Sitting out" if number == out else "Table 1" for number in range(1, 6)
    }
    assert "Sitting out" in words(page)
    wards = client.get(drive.board_path, {"find": "ward"}).context["rows"]
    assert {row.name for row in wards} == {"Zoë Ward", "Fred Ward"}
    assert len(client.get(drive.board_path).context["rows"]) == 4


def substitute(desk, drive, name):
    page = desk.get(drive.desk_path + "leaving/")
    first = page.context["form"].fields["first"].choices[0][0]
    sent = {"player": "1", "when": "substitute", "substitute": name, "first": first}
    return desk.post(drive.desk_path + "leaving/", sent)


def test_a_sitter_out_typed_without_accents_is_not_a_second_player(hall, desk):
    drive = hall(ROOM)
    assert drive.evening.seatings.of_round(1).out == (5,)
    assert substitute(desk, drive, "sian lokke").status_code == 302
    assert drive.drive.players.count() == 5
    assert drive.evening.seatings.repairs[-1].change.substitute == 5


def test_a_substitute_with_a_namesake_is_asked_about(hall, desk):
    drive = hall([TOM, RAJ, JEAN, ANN, ANN])
    assert "Say which" in words(substitute(desk, drive, ANN))
    assert drive.drive.players.count() == 5


def test_a_first_name_alone_is_only_a_guess_and_a_title_is_nobody(hall, club, desk):
    first, second = (held(hall, day, 8, people=["Jim", "Mr", RAJ, JEAN]) for day in (1, 2))
    assert [(one.drive_id, one.name) for one in roll.guesses(club)] == [(second.id, "Jim")]
    assert first.player(2).regular != second.player(2).regular
    for page in ("", f"seasons/{spring(club).pk}/"):
        assert "not certain which regular Jim was" in words(desk.get(f"/clubs/{club.pk}/{page}"))


def test_a_merge_settles_no_guess_at_a_first_name(hall, club):
    for day, name in enumerate(["Jim Garside", "Jim", "Jim"], 1):
        held(hall, day, 8, people=[name, TOM, RAJ, JEAN])
    regulars.merge(regular("Jim Garside"), regular("Jim"))
    held(hall, 4, 8, people=["Jim", TOM, RAJ, JEAN])
    assert [one.drive.date.day for one in roll.guesses(club)] == [3, 4]


def test_harry_is_suggested_for_harold(hall, club, desk):
    for day, name in enumerate(["Harold Finch", "Harry Finch"], 1):
        held(hall, day, 8, people=[name, TOM, RAJ, JEAN])
    assert "Harold Finch and Harry Finch" in words(desk.get(f"/clubs/{club.pk}/regulars/"))


def test_a_chosen_public_name_is_on_every_public_page(hall, club, desk, client):
    club.short_names = True
    club.save()
    drive = held(hall, 1, 8, people=["Wang Fang", "GARNIER Odile", "Tolley I.", JEAN])
    spring(club)
    pages = [drive.board_path, f"/c/{club.token}/", f"/c/{club.token}/drives/{drive.id}/"]
    own = f"/clubs/{club.pk}/regulars/{regular('Wang Fang').pk}/"
    assert all("Wang F." in words(client.get(page)) for page in pages)
    assert "Left empty, it is “Wang F.”" in words(desk.get(own))
    desk.post(own, {"name": "Wang Fang", "public_name": "Fang W.", "is_active": "on"})
    assert "“Fang W.” in public" in words(desk.get(f"/clubs/{club.pk}/regulars/"))
    for page in pages:
        seen = words(client.get(page))
        assert "Fang W." in seen
        assert not [surname for surname in ("Wang", "GARNIER", "Tolley") if surname in seen]


def test_the_door_asks_before_adding_somebody_again_without_their_accents(hall, desk):
    drive = hall(ROOM, start=False)
    page = desk.post(drive.desk_path + "players/", {"names": "Sian Lokke"})
    assert page.context["namesakes"] == ["Sian Lokke"]
    assert drive.drive.players.count() == 5
