import pytest

from whistdrive.drives.services import players, progress, substitutes
from whistdrive.drives.services.players import Newcomer
from whistdrive.rules.refusals import Impossible, Refused


def ranks(hall):
    return [(one.players, one.rank) for one in hall.evening.standings]


def test_without_given_partners_the_pairs_are_the_listed_sides(hall):
    hall = hall(8, movement="partners")
    hall.score(1, 1, 9)
    hall.score(1, 2, 6)
    assert ranks(hall) == [((1, 2), 1), ((7, 8), 2), ((5, 6), 3), ((3, 4), 4)]


def test_a_named_pair_sits_together(hall):
    hall = hall(7, start=False, movement="round_robin", first_seating="cut")
    hall.add(Newcomer("Last", partner=hall.player(1).pk))
    progress.start(hall.drive, by=hall.by)
    assert all((1, 8) in one.units(pairs=True).values() for one in hall.seatings())


def test_an_odd_player_stops_the_start_and_is_named(hall):
    hall = hall(5, start=False, movement="mitchell")
    with pytest.raises(Refused, match=r"Jean Price would have no partner\. Add a player"):
        progress.start(hall.drive, by=hall.by)
    assert not hall.drive.players.exclude(partner=None).exists()


def test_somebody_whose_partner_leaves_sits_out_until_paired_again(hall):
    hall = hall(10, movement="partners")
    hall.withdraw(2)
    hall.play(1, 2)
    assert [one.out for one in hall.seatings()[1:]] == [(1,), (1,)]
    with pytest.raises(Impossible, match="already has a partner"):
        players.change_player(hall.player(1), by=hall.by, partner_id=hall.player(3).pk)
    hall.add(Newcomer("New Partner", partner=hall.player(1).pk))
    hall.play(3)
    assert (1, 11) in hall.seatings()[3].units(pairs=True).values()


def test_a_substitute_joins_the_pair_and_the_pairs_score_carries_on(hall):
    hall = hall(4, movement="partners")
    hall.play(1, ns_tricks=10)
    substitutes.substitute(hall.player(1), Newcomer("Sub"), by=hall.by)
    hall.play(2, ns_tricks=4)  # the winners are now east-west
    first = hall.evening.standings[0]
    assert (first.players, first.total.points) == ((2, 5), 19)


def test_fosters_compass_evening_is_won_by_the_pair_on_189(hall):
    hall = hall(20, movement="mitchell", rounds=1, hands_per_round=30)
    for table, total in enumerate((201, 204, 211, 207, 212), 1):
        for hand in range(30):
            hall.score(1, table, 6 + (total - 180 + hand) // 30, hand=hand + 1)
    standings = hall.evening.standings
    assert [(one.total.points, one.total.margin) for one in standings] == [
        *((189, 6), (212, 5), (211, 4), (186, 3), (207, 0), (183, 0)),
        *((204, -3), (179, -4), (178, -5), (201, -6)),
    ]


def test_mitchell_is_seated_all_evening_without_any_result(hall):
    hall = hall(12, movement="mitchell", rounds=4)
    assert [hall.sides(round, 1) for round in (2, 3, 4)] == [
        ((1, 2), (11, 12)),
        ((1, 2), (7, 8)),
        ((1, 2), (3, 4)),
    ]
