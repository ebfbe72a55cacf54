from hypothesis import given
from hypothesis import strategies as st

from whistdrive.rules.backup_retention import DAY, HOUR, kept


def test_an_evening_keeps_its_last_ten_copies_and_the_last_of_each_hour():
    evening = range(19 * HOUR, 22 * HOUR, 300)
    assert kept(evening) == {*evening[-10:], 20 * HOUR - 300, 21 * HOUR - 300}


def test_weekly_drives_keep_fourteen_evenings_and_then_one_a_month():
    keep = {moment // (7 * DAY) for moment in kept(range(0, 30 * 7 * DAY, 7 * DAY))}
    assert keep == {4, 8, 12, *range(16, 30)}


@given(st.sets(st.integers(0, 2000 * DAY), min_size=1, max_size=200))
def test_the_newest_stays_the_rest_are_few_and_thinning_again_changes_nothing(moments):
    keep = kept(moments)
    assert max(moments) in keep <= moments
    assert len(keep) <= 48
    assert kept(keep) == keep
