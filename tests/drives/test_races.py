"""Real threads on real connections."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection

from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.services import links
from whistdrive.rules.refusals import Refused

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*calls):
    gun = threading.Barrier(len(calls))

    def run(call):
        try:
            connection.ensure_connection()
            gun.wait(30)
            return call()
        except Refused as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def refused(outcomes):
    return sum(isinstance(outcome, Refused) for outcome in outcomes)


@pytest.mark.parametrize("key", ["shared", None])
def test_eight_phones_with_the_same_figures_make_one_result(hall, key):
    hall = hall(8)
    outcomes = at_once(*[partial(hall.score, 1, 1, 8, key=key)] * 8)
    assert set(outcomes) == {hall.drive.results.get()}


def test_of_eight_different_scores_one_counts_and_none_is_lost(hall):
    hall = hall(8)
    outcomes = at_once(*(partial(hall.score, 1, 1, tricks) for tricks in range(8)))
    assert (refused(outcomes), len(hall.notes()), hall.drive.results.count()) == (7, 7, 8)
    assert sum(hall.totals().values()) == 26


def test_a_whole_room_saving_three_rounds_at_once_is_seated_as_if_in_turn(hall):
    rushed, calm = hall(24), hall(24)
    calm.play(1, 2, 3)
    slots = [(round, table) for round in (1, 2, 3) for table in range(1, 7)]
    assert refused(at_once(*(partial(rushed.score, *slot, 8) for slot in slots))) == 0
    assert (rushed.totals(), rushed.drive.round) == (calm.totals(), 4)


def test_of_two_corrections_at_once_one_is_refused(hall):
    hall = hall(4)
    first = hall.score(1, 1, 8)
    assert refused(at_once(partial(hall.correct, first, 9), partial(hall.correct, first, 10))) == 1


def test_only_the_first_phone_claims_a_name(hall):
    hall = hall(4)
    assert refused(at_once(*[partial(links.claim, hall.player(1), by=hall.by)] * 5)) == 4


def test_people_arriving_at_once_while_scores_come_in_all_get_seats(hall):
    hall = hall(8)
    arrivals = [partial(hall.add, f"Late {n}") for n in range(4)]
    assert refused(at_once(*arrivals, partial(hall.play, 1))) == 0
    hall.play(2)
    assert sorted(hall.evening.seatings.of_round(3).where) == list(range(1, 13))


def test_a_reader_never_sees_half_a_write(hall):
    hall = hall(16)

    def read():
        for _look in range(40):
            evening = evening_of(hall.drive)
            assert evening.seatings.stored == set(range(1, evening.drive.round + 1))
            assert evening.sittings.is_decided(evening.drive.round - 1)

    assert refused(at_once(partial(hall.play, *range(1, 11)), read, read)) == 0
