import re
from pathlib import Path

import pytest

from whistdrive.drives import services
from whistdrive.drives.reading import history
from whistdrive.drives.services import confirming, corrections, progress
from whistdrive.drives.services.held_scores import Held
from whistdrive.rules.refusals import Refused
from whistdrive.rules.table import Side


def amend(result, ns_tricks, by):
    corrections.amend(result, {"ns_tricks": ns_tricks}, by=by)


def test_a_table_can_change_a_score_until_it_saves_its_next(hall):
    hall = hall(8)
    phone = hall.holder(table=1)
    first = hall.send(phone, 1, 1, 8)
    for _tap in range(2):
        amend(first, 9, phone)
    assert (hall.totals()[1], hall.notes(), hall.drive.results.count()) == (9, [], 2)
    hall.send(phone, 2, 1, 8)
    with pytest.raises(Refused, match="saved a later score"):
        amend(hall.counted(1, 1), 10, phone)


@pytest.mark.parametrize(("side", "stayed"), [(Side.EW, 1), (Side.NS, 3)])
def test_if_that_changes_who_won_the_desk_asks_how_people_moved(hall, side, stayed):
    hall = hall(8)
    hall.play(1, ns_tricks=7)
    amend(hall.counted(1, 1), 6, hall.holder(table=1))
    assert hall.notes() == ["who_moved"]
    corrections.say_who_moved(hall.drive, 1, 1, side, by=hall.by)
    assert (hall.notes(), hall.sides(2, 1)[0][0], hall.totals()[1]) == ([], stayed, 6)


def test_a_disputed_score_counts_until_the_desk_deals_with_it(hall):
    hall = hall(4)
    result = hall.score(1, 1, 8)
    for player in (3, 4):
        confirming.dispute(result, by=hall.holder(player=player))
    assert (hall.notes(), hall.totals()[1]) == (
        ["disputed", "disputed"],
        8,
    )  # each can drop their own
    hall.correct(result, 7)
    assert hall.notes() == []


@pytest.mark.parametrize(
    ("sender", "cannot", "can"),
    [({"player": 3}, 4, 1), ({"table": 1}, 1, 3)],
    ids=["a player's entry, by the other side", "a table's entry, by the side that lost"],
)
def test_a_score_counts_only_once_an_opponent_confirms_it(hall, sender, cannot, can):
    hall = hall(8, confirm_scores=True)
    result = hall.send(hall.holder(**sender), 1, 1, 8)
    for other in ({"player": cannot}, {"player": 5}, {"table": 1}):
        with pytest.raises(Refused, match="Only the other side"):
            confirming.confirm(result, by=hall.holder(**other))
    assert hall.totals()[1] == 0
    confirming.confirm(result, by=hall.holder(player=can))
    assert hall.totals()[1] == 8
    with pytest.raises(Refused, match="has been confirmed"):
        amend(result, 13, hall.holder(player=1))


def test_an_opponent_sending_the_same_figures_confirms_and_other_figures_clash(hall):
    hall = hall(4, confirm_scores=True)
    hall.send(hall.holder(player=1), 1, 1, 8)
    hall.send(hall.holder(player=2), 1, 1, 8)
    with pytest.raises(Held):
        hall.send(hall.holder(player=3), 1, 1, 7)
    assert hall.totals()[1] == 0
    hall.send(hall.holder(player=4), 1, 1, 8)
    assert hall.totals()[1] == 8


def test_a_changed_score_must_be_confirmed_as_it_now_is(hall):
    hall = hall(4, confirm_scores=True)
    seen = hall.send(hall.holder(player=1), 1, 1, 8)
    amend(seen, 12, hall.holder(player=1))
    with pytest.raises(Refused, match="has been changed"):
        confirming.confirm(seen, by=hall.holder(player=3))


def test_a_dispute_stays_on_the_desk_when_the_disputers_partner_confirms(hall):
    hall = hall(8, confirm_scores=True)
    result = hall.send(hall.holder(player=1), 1, 1, 8)
    confirming.dispute(result, by=hall.holder(player=3))
    confirming.confirm(result, by=hall.holder(player=4))
    assert (hall.notes(), hall.totals()[1]) == (["disputed"], 8)


def test_the_desk_confirms_all_but_the_disputed_and_its_own_figures_count_at_once(hall):
    hall = hall(8, confirm_scores=True)
    results = [hall.send(hall.holder(table=table), 1, table, 8) for table in (1, 2)]
    confirming.dispute(results[1], by=hall.holder(player=7))
    confirming.confirm_undisputed(hall.drive, by=hall.by)
    assert (hall.totals()[1], hall.totals()[5]) == (8, 0)
    hall.score(1, 2, 6)
    assert (hall.totals()[5], hall.notes(), hall.drive.round) == (6, [], 2)


def test_a_start_can_be_undone_until_there_is_a_score(hall):
    hall = hall(8, movement="partners", first_seating="cut")
    table = hall.table_path(1)
    hall.add("Late One", "Late Two")
    assert progress.undo_start(hall.drive, by=hall.by).is_setting_up
    assert hall.drive.players.exclude(partner=None).count() == 2
    progress.start(hall.drive, by=hall.by)
    assert (len(hall.seatings()[0].everyone), hall.table_path(1)) == (10, table)
    hall.score(1, 1, 8)
    with pytest.raises(Refused, match="There are scores now"):
        progress.undo_start(hall.drive, by=hall.by)


def test_the_history_says_who_did_what(hall):
    hall = hall(5)
    hall.correct(hall.send(hall.holder(player=1), 1, 1, 8), 9)
    hall.withdraw(5)
    deeds = history.deeds(hall.evening, hall.drive.actions.order_by("pk"))
    assert [f"{deed.who} {deed.did}" for deed in deeds][-3:] == [
        "Margaret Hughes’s phone entered 8–5 for hand 1 at table 1.",
        "the desk replaced 8–5 for hand 1 at table 1 with 9–4: “Miscounted”.",
        "the desk withdrew Jean Price.",
    ]


def test_everything_that_is_logged_has_its_words():
    source = "".join(path.read_text("utf-8") for path in Path(services.__path__[0]).glob("*.py"))
    verbs = set(re.findall(r'record\(\s*drive,\s*"(\w+)"', source))
    assert len(verbs) > 30
    assert verbs <= history.DEEDS.keys()
