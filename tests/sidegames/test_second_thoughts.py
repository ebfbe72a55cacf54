"""What the card games say once something has been undone, corrected or finished."""

import pytest
from django.urls import reverse

from tests.hall import NAMES, words
from tests.sidegames.playing import EASY_MOVES, play_off
from whistdrive.drives.services import prizes, progress
from whistdrive.rules.refusals import Refused
from whistdrive.sidegames.doubles import lobby
from whistdrive.sidegames.klondike import games, tiebreaks

BEAT = f"{NAMES[1]} beat {NAMES[0]}"


def played_off(hall, time):
    match, (first, second) = play_off(hall, [1, 2])
    first.get_home(1)
    second.get_home(2)
    time.passes(1)
    return match, first


def test_a_tiebreak_whose_tie_has_gone_names_no_winner(tied, time, desk):
    _match, phone = played_off(tied, time)
    pages = (tied.desk_path + "prizes/", tied.board_path + "klondike/")
    assert all(BEAT in words(desk.get(page)) for page in pages)
    progress.reopen(tied.drive, by=tied.by)
    tied.correct(tied.counted(1, 2), 9)  # which makes it a tie of four
    for said in (*(words(desk.get(page)) for page in pages), phone.look()["message"]):
        assert BEAT not in said
        assert "this tiebreak settles nothing" in said


def test_an_old_card_table_leads_to_the_new_deal_only_on_its_players_own_phone(tied, time, client):
    old, _phone = played_off(tied, time)
    prizes.undo_decision(tied.drive.tie_resolutions.get(), by=tied.by)
    new, _phones = play_off(tied, [1, 2])
    path, token = f"/g/{old.games.first().token}/", new.games.first().token
    assert "Ask at the desk" in words(client.get(path))
    assert token not in client.get(path).text
    client.get(tied.player_path(1))
    assert token in client.get(path).text


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_forfeit_can_be_taken_back(tied, time, desk, has_ended):
    match, (first, second) = play_off(tied, [1, 2])
    games.forfeit(absent := match.games.last())
    if has_ended:
        first.get_home(1)
        time.passes(1)
        assert tied.prizes()[0] == ("1st prize", NAMES[0])
    page = desk.get(f"{tied.desk_path}tiebreaks/{match.pk}/")
    assert "Take back the forfeit" in words(page)
    desk.post(reverse("step_in", args=[tied.id, match.pk]), {"present": absent.pk})
    if not has_ended:
        first.get_home(1)
    second.get_home(2)
    time.passes(1)
    assert tied.evening.prizes.awards[0].reason.endswith(f"{BEAT} on cards home, 2 to 1.")


def test_the_api_takes_back_a_forfeit_once(tied, api):
    match, _phones = play_off(tied, [1, 2])
    path, who = f"/api/v1/drives/{tied.id}/tiebreaks/{match.pk}/forfeit/", tied.player(1).pk
    api.post(path, {"player": who})
    for _press in range(2):
        found = api.post(path + "undo/", {"player": who}).json()
        assert [game["ending"] for game in found["games"]] == [None, None]
    assert tied.drive.actions.filter(verb="forfeit_undone").count() == 1


def test_a_forfeit_stands_in_a_tiebreak_that_was_called_off(tied):
    match, _phones = play_off(tied, [1, 2])
    games.forfeit(match.games.first())
    tiebreaks.call_off(match, by=tied.by)
    with pytest.raises(Refused, match="cannot go on"):
        tiebreaks.undo_forfeit(match.games.first(), by=tied.by)
    assert match.games.first().ending == "forfeit"


def test_the_cost_of_turning_the_waste_over_is_told_beforehand(tied, client):
    match, (phone, _other) = play_off(tied, [1, 2])
    cost = "Turning the waste over costs 100 points."
    assert cost in words(client.get(f"/g/{match.games.first().token}/"))
    assert phone.play(EASY_MOVES[:2] + ["draw"] * 22)["message"] == ""
    assert phone.move("draw").json()["message"] == cost


def test_an_invitation_shows_on_the_games_page_and_in_a_lobby(hall, client):
    hall = hall(4)
    lobby.invite(lobby.open_lobby(hall.player(1), is_party=False), 2)
    client.get(hall.player_path(2))
    own = lobby.open_lobby(hall.player(2), is_party=False)
    for path in (hall.player_path(2) + "games/", reverse("double", args=[own.token])):
        assert f"Play Double Solitaire with {NAMES[0]}?" in words(client.get(path))


def test_no_side_game_is_offered_after_the_finish(tied, desk):
    assert "Side game" not in words(desk.get(tied.desk_path))
    assert "no side game can be opened" in words(desk.get(reverse("side_game", args=[tied.id])))
