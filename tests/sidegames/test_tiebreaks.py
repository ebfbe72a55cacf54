import pytest

from tests.hall import NAMES, words
from tests.sidegames.playing import EASY_MOVES, Phone, play_off
from whistdrive.drives.services import prizes, progress
from whistdrive.rules.klondike.deals import start
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.solver.search import Verdict, solve
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.sidegames.klondike import games, matches, tiebreaks
from whistdrive.sidegames.klondike.terms import terms


def ranks(hall):
    return {one.players[0]: one.rank for one in hall.evening.standings}


def reason(hall):
    return hall.evening.prizes.awards[0].reason


def state(match):
    match.refresh_from_db()
    return match.state


def test_most_cards_home_takes_the_place_and_the_prize(tied, time):
    _match, (first, second) = play_off(tied, [1, 2])
    first.get_home(2)
    time.passes(1)
    assert ranks(tied)[2] == ranks(tied)[1] == 1
    second.get_home(3)
    time.passes(1)
    assert (ranks(tied)[2], ranks(tied)[1]) == (1, 2)
    assert tied.prizes()[:2] == [("1st prize", NAMES[1]), ("2nd prize", NAMES[0])]
    told = f"{NAMES[1]} beat {NAMES[0]} on cards home, 3 to 2."
    assert reason(tied).endswith(f"Settled by Klondike: {told}")
    assert first.look()["message"].endswith(told)


def test_level_on_cards_the_score_decides_before_the_time(tied, time):
    _match, (first, second) = play_off(tied, [1, 2])
    first.play(EASY_MOVES[:4] + ["draw"] * 23)  # turning the waste over costs all 20 points
    first.post("give-up")
    second.play([])
    time.passes(30)
    second.get_home(2)
    time.passes(1)
    assert reason(tied).endswith(f"{NAMES[1]} beat {NAMES[0]} on points, 20 to 0.")


def test_level_on_both_the_earlier_last_card_home_wins(tied, time):
    _match, (first, second) = play_off(tied, [1, 2])
    first.play([])
    second.play([])
    time.passes(12)
    second.play(EASY_MOVES[:2])
    time.passes(50)
    first.get_home(1)
    time.passes(238)  # the winner is the last to stop
    assert reason(tied).endswith(f"{NAMES[1]} beat {NAMES[0]} on time, 0:12 to 1:02.")


def test_each_has_five_minutes_from_their_own_start(tied, time):
    match, (first, second) = play_off(tied, [1, 2])
    first.play(EASY_MOVES[:2])
    time.passes(299)
    assert (first.look()["seconds_left"], second.look()["seconds_left"]) == (1, 300)
    assert first.move("draw").status_code == 200
    time.passes(1)
    assert first.look()["message"].startswith("Time is up. You got 1 card home")
    assert (state(match), second.look()["state"]) == ("open", "ready")


def test_time_that_the_site_was_down_is_not_counted(tied, time):
    _match, (first, _second) = play_off(tied, [1, 2])
    first.play([])
    time.passes(100)
    time.passes_with_the_site_down(3600)
    assert first.move("draw").json()["seconds_left"] == 200
    time.passes_with_the_site_down(-60)  # the laptop's clock is put back
    time.passes(20)
    assert 180 <= first.look()["seconds_left"] <= 183


def test_of_four_tied_those_still_level_play_a_new_deal(hall, time):
    hall = hall(8, rounds=1)
    hall.play(1)
    hall.finish()
    _match, phones = play_off(hall, [1, 2, 5, 6])
    for phone, home in zip(phones, [1, 3, 3, 2], strict=True):
        phone.get_home(home)
    time.passes(1)
    assert [ranks(hall)[n] for n in (2, 5, 6, 1)] == [1, 1, 3, 4]
    _match, (second, fifth) = play_off(hall, [2, 5])
    second.get_home(0)
    fifth.get_home(1)
    time.passes(1)
    assert [ranks(hall)[n] for n in (5, 2, 6, 1)] == [1, 2, 3, 4]


def test_a_dead_heat_leaves_the_tie_to_be_cut(tied, time, desk):
    _match, phones = play_off(tied, [1, 2])
    for phone in phones:
        phone.get_home(1)
    time.passes(1)
    assert "Klondike could not part them" in words(desk.get(tied.desk_path + "prizes/"))
    prizes.settle_tie(tied.drive, "overall", [1, 2], "cut", by=tied.by, cards={1: 2, 2: 3})
    assert ranks(tied)[2] == 1


def test_a_forfeit_loses_even_to_no_cards_home(tied, time):
    match, (_first, second) = play_off(tied, [1, 2])
    games.forfeit(match.games.first())
    second.play([])
    with pytest.raises(Refused, match="They have begun"):
        games.forfeit(match.games.last())
    second.get_home(0)
    time.passes(1)
    assert reason(tied).endswith(f"{NAMES[1]} beat {NAMES[0]} on a forfeit.")


def test_the_loser_takes_the_booby(tied, time):
    for pair in ([1, 2], [5, 6]):
        prizes.settle_tie(tied.drive, "overall", pair, "cut", by=tied.by)
    _match, (third, fourth) = play_off(tied, [3, 4])
    assert "the loser takes it" in third.look()["message"]
    third.get_home(1)
    fourth.get_home(2)
    time.passes(1)
    assert tied.prizes()[-1][1] == NAMES[2]


def test_a_correction_that_dissolves_the_tie_stops_the_tiebreak(hall, time):
    hall = hall(8, rounds=1)
    hall.play(1)
    match, phones = play_off(hall, [1, 2, 5, 6])
    phones[0].play(EASY_MOVES[:2])
    hall.correct(hall.counted(1, 2), 7)
    time.passes(1)
    assert state(match) == "lapsed"
    assert "The tie changed" in phones[0].look()["message"]
    assert phones[0].move("draw").status_code == 409
    assert not hall.drive.tie_resolutions.exists()


def test_an_outcome_lapses_when_a_correction_changes_who_is_tied(tied, time):
    _match, (first, second) = play_off(tied, [1, 2])
    first.get_home(0)
    second.get_home(1)
    time.passes(1)
    progress.reopen(tied.drive, by=tied.by)
    tied.correct(tied.counted(1, 2), 9)
    assert [ranks(tied)[n] for n in (1, 2, 5, 6)] == [1, 1, 1, 1]


def test_a_fixed_pair_names_its_player(hall, time, client):
    hall = hall(8, rounds=1, movement="mitchell")
    hall.play(1)
    [(_contest, pairs)] = hall.evening.prizes.open_ties
    assert pairs == {1, 3, 5, 7}
    with pytest.raises(Impossible, match="one player for each"):
        play_off(hall, pairs, champions=[1, 2])
    match, _phones = play_off(hall, pairs, champions=[4, 6])
    assert sorted(game.player.number for game in match.games.all()) == [1, 4, 6, 7]
    assert f"{NAMES[3]} is playing for you both" in words(client.get(hall.player_path(3)))
    for game in match.games.all():
        Phone(game).get_home({1: 0, 4: 3, 6: 2, 7: 1}[game.player.number])
    time.passes(1)
    assert [one.players for one in hall.evening.standings] == [(3, 4), (5, 6), (7, 8), (1, 2)]


def test_only_a_real_tie_is_played_off_and_only_once_at_a_time(tied):
    with pytest.raises(Refused, match="has changed"):
        play_off(tied, [1, 3])
    match, (first, _second) = play_off(tied, [1, 2])
    with pytest.raises(Refused, match="begun already"):
        play_off(tied, [2, 1])
    tiebreaks.call_off(match, by=tied.by)
    assert first.post("start").json()["state"] == "over"
    assert play_off(tied, [1, 2])[0] != match


def test_the_deal_is_winnable_and_found_once_and_is_not_the_seeds(tied):
    deals = []
    for _again in range(2):
        match = tiebreaks.start(tied.drive, "overall", [1, 2], terms(), by=tied.by)
        phone = Phone(match.games.first())
        assert (phone.look()["state"], phone.post("start").status_code) == ("waiting", 409)
        matches.find_deal(match.pk)
        deals.append(tied.drive.matches.last().deal)
        matches.find_deal(match.pk)
        assert tied.drive.matches.last().deal == deals[-1]
        assert solve(start(read_deal(deals[-1]))).verdict is Verdict.WON
        tiebreaks.call_off(match, by=tied.by)
    assert deals[0] != deals[1]


def test_the_hall_watches_the_race_and_then_the_outcome(tied, time, client):
    _match, (first, second) = play_off(tied, [1, 2])
    assert "You are in a tiebreak" in words(client.get(tied.player_path(2)))
    assert "You are in a tiebreak" not in words(client.get(tied.player_path(3)))
    first.play(EASY_MOVES[:4])
    time.passes(61)
    screen = tied.board_path + "screen/"
    race = f"{NAMES[0]} 2 home 3:59 left 20 points {NAMES[1]} 0 home Not started"
    assert race in words(client.get(screen))
    first.post("give-up")
    second.get_home(0)
    time.passes(30)
    assert f"{NAMES[0]} beat {NAMES[1]}" in words(client.get(screen))
    time.passes(30)
    assert "The prize-giving is next." in words(client.get(screen))


def test_an_outcome_that_the_organiser_undoes_is_no_longer_announced(tied, time, client):
    _match, (first, second) = play_off(tied, [1, 2])
    first.get_home(1)
    second.get_home(0)
    time.passes(1)
    prizes.undo_decision(tied.drive.tie_resolutions.get(), by=tied.by)
    assert "has set this tiebreak aside" in words(client.get(tied.board_path + "screen/"))
