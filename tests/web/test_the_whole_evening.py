"""The door, mistakes on phones, and keeping the standings secret."""

import re

import pytest

from tests import cases
from tests.hall import hidden_fields, words
from whistdrive.drives.services import prizes, progress


@pytest.mark.parametrize("name", sorted(path.name for path in (cases.FOLDER / "rosters").iterdir()))
def test_a_file_is_previewed_before_anything_is_saved(hall, desk, name):
    hall = hall(0, start=False)
    with (cases.FOLDER / "rosters" / name).open("rb") as file:
        preview = desk.post(hall.desk_path + "players/", {"file": file})
    assert "More than one player would be called Margaret Smith" in words(preview)
    assert not hall.drive.players.exists()
    form = {**hidden_fields(preview), "keep": range(8)}
    for _click in range(2):
        desk.post(hall.desk_path + "players/admit/", form)
    clean = [row["Name"] for row in cases.rows("rosters/clean.csv")]
    assert [player.name for player in hall.drive.players.all()] == clean


def test_an_unticked_line_is_left_out(hall, desk):
    hall = hall(0, start=False)
    preview = desk.post(hall.desk_path + "players/", {"names": "1. Tea\n2. Ann\n3. Tom"})
    desk.post(hall.desk_path + "players/admit/", {**hidden_fields(preview), "keep": [1, 2]})
    assert list(hall.evening.names.values()) == ["Ann", "Tom"]


def test_an_unreadable_file_names_the_cause_and_adds_nobody(hall, desk, tmp_path):
    hall = hall(0, start=False)
    (tmp_path / "list.pdf").write_bytes(b"%PDF-1.7")
    with (tmp_path / "list.pdf").open("rb") as file:
        page = desk.post(hall.desk_path + "players/", {"file": file, "names": "Ann Rees"})
    assert "not plain text or an xlsx workbook" in words(page)
    assert "Ann Rees</textarea>" in page.content.decode()
    assert not hall.drive.players.exists()


def test_all_four_see_what_was_entered_and_can_dispute_it(hall, client, desk):
    hall = hall(4)
    check = f"results/{hall.score(1, 1, 8).pk}/"
    for player in (1, 2, 3, 4):
        page = client.get(hall.player_path(player))
        assert "Margaret & Tom 8 tricks Ann & Huw 5 tricks" in words(page)
        assert check in page.content.decode()
    client.post(hall.player_path(3) + check, {"dispute": ""})
    assert "disputed, from Ann Davies’s phone" in words(desk.get(hall.desk_path))


def test_an_unconfirmed_score_still_tells_the_table_who_moves_and_opens_the_next_hand(hall, client):
    hall = hall(12, confirm_scores=True)
    hall.send(hall.holder(table=1), 1, 1, 8)
    page = words(client.get(hall.table_path(1), follow=True))
    assert "Margaret to table 2" in page
    assert "It counts once Ann & Huw confirm it" in page
    assert "Save hand 2" in page
    assert "That is right" in words(client.get(hall.player_path(3)))
    assert "That is right" not in words(client.get(hall.player_path(1)))


def test_a_card_number_finds_a_player_on_the_board(hall, client):
    board = hall(12).board_path
    assert client.get(board, {"find": "7"})["Location"] == board + "7/"
    assert "Jean Price" not in words(client.get(board, {"find": "mar"}))


def public_pages(hall, client):
    ends = ["", "?by=name", "?find=a", "1/", "3/", "screen/"]
    return [words(client.get(hall.board_path + end, follow=True)) for end in ends]


@pytest.mark.parametrize("stage", ["playing", "interval", "finished"])
def test_hidden_standings_look_the_same_whoever_is_winning(hall, client, stage):
    seen = []
    for tricks in (13, 0):
        drive = hall(4, rounds=2, movement="mitchell", standings_hidden=True)
        drive.score(1, 1, tricks)
        if stage == "interval":
            progress.take_interval(drive.drive, on=True, by=drive.by)
        if stage == "finished":
            drive.finish()
        seen.append(public_pages(drive, client))
        assert not re.search(r"(1st|2nd)=? of", words(client.get(drive.player_path(1))))
    assert seen[0] == seen[1]


def test_the_prize_giving_reveals_one_at_a_time_from_the_least(hall, client, desk):
    hall = hall(4, rounds=2, standings_hidden=True)
    hall.score(1, 1, 9)
    hall.score(2, 1, 10)  # Tom has 19, Ann 14, Margaret 12 and Huw 7
    hall.finish()
    for shown, says in enumerate(
        ["The prizes", "Booby Huw Jenkins 7 tricks.", "3rd prize Margaret"]
    ):
        prizes.reveal(hall.drive, shown, by=hall.by)
        assert says in words(client.get(hall.board_path + "screen/"))
        assert not any("19 tricks" in page for page in public_pages(hall, client))
    desk.post(hall.desk_path + "hide/", {"done": ""})
    assert "1st prize Tom Bevan 19 tricks." in words(client.get(hall.board_path))


def test_the_interval_shows_the_half_time_leaders_and_ends_with_the_next_score(hall, client):
    hall = hall(4, rounds=2)
    hall.score(1, 1, 9)
    progress.take_interval(hall.drive, on=True, by=hall.by)
    assert "Half-time leaders 1= Margaret Hughes 9" in words(
        client.get(hall.board_path + "screen/")
    )
    hall.score(2, 1, 9)
    assert not hall.drive.in_interval
