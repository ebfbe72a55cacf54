from datetime import UTC, date, datetime
from fractions import Fraction

import pytest

from tests.club import ANN, FOUR, JEAN, RAJ, TOM, held, regular, spring
from whistdrive.drives.reading.diary import diary
from whistdrive.drives.services import players, prizes, progress, regulars, score_lines
from whistdrive.drives.services.players import Newcomer
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.standings.halves import PaperCard
from whistdrive.seasons import summaries
from whistdrive.seasons.league import League
from whistdrive.seasons.records import Record
from whistdrive.seasons.services import change_season


def scores(season):
    return {row.name: row.score for row in League(season).rows}


def test_drives_of_any_length_are_worth_the_same_and_both_of_a_pair_score(hall, club):
    held(hall, 1, 8)
    held(hall, 8, 7, 6, 5)
    ours, theirs = 8 * 24 + 6 * 24, 5 * 24 + 7 * 24
    assert scores(spring(club)) == {ANN: ours, TOM: ours, RAJ: theirs, JEAN: theirs}


def test_a_double_hand_is_two_hands_long(hall, club):
    held(hall, 1, 8, 5, double_hands=[2])
    assert scores(spring(club))[ANN] == (8 + 10) * 24 // 3


def test_the_table_follows_a_correction_and_otherwise_reads_no_evening(hall, club, monkeypatch):
    drive, season = held(hall, 1, 8), spring(club, hands=1)
    assert scores(season)[ANN] == 8
    progress.reopen(drive.drive, by=drive.by)
    assert (scores(season), len(League(season).waiting)) == ({}, 1)
    drive.correct(drive.counted(1, 1), 10)
    drive.finish()
    assert scores(season)[ANN] == 10
    monkeypatch.delattr(summaries, "evening_of")
    assert scores(season)[ANN] == 10


def test_more_drives_take_no_more_queries(hall, club, django_assert_num_queries):
    season = spring(club)
    for day in (1, 2, 3):
        held(hall, day, 8)
        League(season)
        with django_assert_num_queries(5):
            League(season)


def test_only_finished_open_drives_within_its_dates_count(hall, club):
    _early, _counted, party, secret = (held(hall, day, 8) for day in (1, 2, 3, 4))
    prizes.hide_standings(secret.drive, on=True, by=secret.by)
    season = spring(club, starts=date(2025, 3, 2), left_out=[party.id], hands=1)
    assert scores(season)[ANN] == 8


def test_a_drive_with_no_date_goes_by_its_first_score_on_the_clubs_clock(hall, club):
    drive = hall(4)
    drive.score(1, 1, 8)
    drive.drive.results.update(created_at=datetime(2025, 3, 31, 20, tzinfo=UTC))
    club.time_zone = "Pacific/Auckland"
    assert diary(club)[0].day == date(2025, 4, 1)


def test_a_settled_tie_decides_the_points_for_places(hall, club):
    drive, season = held(hall, 1, 8, 5), spring(club, method="places", points=[10, 5])
    assert scores(season) == dict.fromkeys(FOUR, Fraction(15, 2))
    prizes.settle_tie(drive.drive, "overall", [1, 3], "cut", by=drive.by)
    assert sorted(scores(season).values()) == [5, 5, 10, 10]


def test_stand_ins_and_those_who_never_sat_down_are_not_in_it(hall, club):
    people = [ANN, TOM, RAJ, Newcomer(JEAN, competing=False)]
    drive = hall(people, rounds=2, date=date(2025, 3, 1))
    drive.add("Huw Owen")
    drive.score(1, 1, 8)
    drive.finish(force=True)
    assert scores(spring(club, hands=1)) == {ANN: 8, TOM: 8, RAJ: 5}


def test_a_leaver_keeps_their_score_and_gains_nothing_in_an_average(hall, club):
    drive = hall([*FOUR, "Huw Owen"], rounds=2, date=date(2025, 3, 1))
    leaver = drive.player(drive.sides(1, 1)[0][0])
    drive.score(1, 1, 8)
    players.withdraw_player(leaver, by=drive.by, at_once=True)
    drive.score(2, 1, 7)
    drive.finish()
    assert scores(spring(club))[leaver.name] == 8 * 12
    assert scores(spring(club, method="average"))[leaver.name] == 8 * 12


def test_paper_cards_count(hall, club):
    drive = hall(list(FOUR), first_seating="cards", date=date(2025, 3, 1))
    for number, tricks in enumerate([80, 78, 78, 76], 1):
        score_lines.type_card(drive.player(number), 1, PaperCard(tricks, 0), by=drive.by)
    drive.finish(force=True)
    assert scores(spring(club)) == {ANN: 160, TOM: 156, RAJ: 156, JEAN: 152}


def test_games_count_by_the_share_won(hall, club):
    held(hall, 1, 11, 11, 11, 2, scoring="short")
    season = spring(club)
    assert (scores(season)[ANN], scores(season)[RAJ]) == (75, 25)
    assert "percentages" in str(League(season).caution)


def test_a_mitchell_counts_as_though_both_lines_had_held_the_same_cards(hall, club):
    drive = hall(8, movement="mitchell", rounds=1, date=date(2025, 3, 1))
    drive.score(1, 1, 10)
    drive.score(1, 2, 8)
    drive.finish()
    found = scores(spring(club, hands=2))
    assert [found[drive.player(drive.sides(1, t)[0][0]).name] for t in (1, 2)] == [15, 11]


def test_merging_joins_two_records_and_never_counts_a_drive_twice(hall, club):
    held(hall, 1, 8)
    held(hall, 2, 4, people=["Anne Rees", TOM, RAJ, JEAN])
    season = spring(club, hands=1)
    regulars.merge(regular(ANN), regular("Anne Rees"))
    regulars.merge(regular(RAJ), regular(JEAN), even_if_together=True)
    assert scores(season) == {ANN: 12, TOM: 12, RAJ: 14}
    record = Record(regular(ANN))
    assert (len(record.placings), record.wins, record.average) == (2, 1, Fraction(1200, 26))
    assert [row.rank for _league, row in record.seasons] == [2]


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        ({"ends": date(2025, 2, 1)}, "ends"),
        ({"method": "best"}, "best"),
        ({"points": [1, 2]}, "points"),
        ({"points": []}, "points"),
        ({"hands": 0}, "hands"),
        ({"left_out": [2**70]}, "left_out"),
    ],
)
def test_rules_that_make_no_sense_are_refused(club, rules, field):
    with pytest.raises(Impossible) as refusal:
        change_season(spring(club), **rules)
    assert refusal.value.field == field
