from dataclasses import replace
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from whistdrive.rules.seating.room import Role
from whistdrive.rules.standings.prizes import KINDS, Prize, Record, State, award
from whistdrive.rules.standings.ties import Resolution, settle


def field(*ranks, **changes):
    """Entries 1, 2, 3… with these ranks. Odd ones are ladies. e2={…} changes entry 2."""
    return [
        replace(
            Record(n, rank, roles=frozenset({"lady" if n % 2 else "gent"})),
            **changes.get(f"e{n}", {}),
        )
        for n, rank in enumerate(ranks, 1)
    ]


def listed(*kinds):
    return [
        Prize(id, *(kind if isinstance(kind, tuple) else [kind])) for id, kind in enumerate(kinds)
    ]


def outcome(prizes, records, *resolutions, **options):
    given = award(prizes, records, resolutions, **options)
    return [one.entries if one.state is State.WON else str(one.state) for one in given]


def cut(*order, contest="overall"):
    return Resolution(
        contest, tuple(one if isinstance(one, tuple) else (one,) for one in order), "cut"
    )


def test_places_go_down_the_standings_and_the_booby_to_the_last():
    assert outcome(listed("top", "top", "booby"), field(2, 1, 4, 3)) == [(2,), (1,), (3,)]


def test_nobody_wins_twice_and_the_prize_passes_down():
    prizes = listed("top", ("top", Role.LADY), ("top", Role.GENT))
    assert outcome(prizes, field(1, 2, 3, 4)) == [(1,), (3,), (2,)]
    assert award(prizes, field(1, 2, 3, 4))[1].passed_over == (1,)


def test_a_hall_may_let_people_win_twice_but_never_both_first_and_second():
    prizes = listed("top", ("top", Role.LADY), "top")
    assert outcome(prizes, field(1, 2, 3, 4), once_only=False) == [(1,), (1,), (2,)]


def test_a_prize_needs_half_of_its_rounds_played():
    late = {
        "share_played": Fraction(11, 24),
        "halves": (0, 90),
        "half_shares": (0, Fraction(11, 12)),
    }
    records = field(1, 2, 3, e1=late, e2={"share_played": Fraction(1, 2)})
    assert outcome(listed("top", "second_half"), records) == [(2,), (1,)]


def test_no_booby_for_leaving_early_and_no_sitting_prize_for_staying_put():
    records = field(
        1,
        2,
        3,
        e1={"longest_run": 24, "stationary": True},
        e2={"longest_run": 5},
        e3={"left_early": True},
    )
    assert outcome(listed("longest_sitter"), records) == [(2,)]
    assert outcome(listed("booby"), records) == [(2,)]


def test_nobody_has_the_prize_for_tens_without_one():
    assert outcome(listed("tens"), field(1, 2)) == ["nobody"]
    assert outcome(listed("tens"), field(1, 2, e2={"tens": 1})) == [(2,)]


def test_a_tie_for_first_takes_second_too_and_holds_up_nothing_else():
    prizes, records = listed("top", "top", "top", "booby"), field(1, 1, 3, 4)
    assert outcome(prizes, records) == ["tied", "tied", (3,), (4,)]
    assert outcome(prizes, records, cut(2, 1)) == [(2,), (1,), (3,), (4,)]


def test_a_prize_that_the_loser_of_a_tie_could_win_waits_for_it():
    prizes, records = listed("top", ("top", Role.LADY)), field(1, 1, 3, 4)
    assert outcome(prizes, records) == ["tied", "waits"]
    assert outcome(prizes, records, cut(2, 1)) == [(2,), (1,)]


def test_the_loser_of_a_tiebreak_takes_the_booby():
    assert outcome(listed("booby"), field(1, 2, 2), cut(3, 2)) == [(2,)]


def test_a_shared_first_is_first_and_second_together():
    shared = Resolution("overall", ((1, 2),), "shared")
    assert outcome(listed("top", "top", "top"), field(1, 1, 3), shared) == [(1, 2), (1, 2), (3,)]


def test_an_outcome_lapses_when_somebody_else_is_tied():
    assert outcome(listed("top"), field(1, 1, 1), cut(2, 1)) == ["tied"]


def test_those_left_level_by_one_tiebreak_can_have_another():
    first, second = cut(3, (1, 2)), cut(2, 1)
    assert [block.is_open for block in settle("overall", [1, 2, 3], [first])] == [False, True]
    assert [b.entries for b in settle("overall", [1, 2, 3], [first, second])] == [(3,), (2,), (1,)]


def test_one_tiebreak_serves_first_and_second_of_the_same_half():
    records = field(1, 2, 3)
    resolution = cut(3, 1, 2, contest="first_half")
    assert outcome(listed("first_half", "first_half"), records, resolution) == [(3,), (1,)]


def test_what_the_data_cannot_decide_is_awarded_by_hand():
    prizes, records = listed("longest_sitter"), field(1, 2, e1={"longest_run": None})
    assert outcome(prizes, records) == ["to_choose"]
    assert outcome(prizes, records, Resolution("prize 0", ((2,),), "by_hand")) == [(2,)]


def test_a_draw_is_among_those_without_a_prize_and_lapses_if_its_winner_gets_one():
    prizes, drawn = listed("top", "lucky_draw"), Resolution("prize 1", ((2,),), "draw")
    assert award(prizes, field(1, 2, 3))[1].entries == (2, 3)
    assert outcome(prizes, field(1, 2, 3), drawn) == [(1,), (2,)]
    assert outcome(prizes, field(2, 1, 3), drawn) == [(2,), "to_draw"]


@given(
    st.lists(st.tuples(st.sampled_from(list(KINDS)), st.sampled_from([None, *Role])), max_size=8),
    st.lists(st.tuples(*[st.integers(1, 4)] * 3), min_size=1, max_size=10),
)
def test_settling_ties_ends_and_never_takes_back_a_prize_or_gives_anyone_two(kinds, scores):
    prizes, resolutions = listed(*kinds), []
    changes = {f"e{n}": {"halves": (a, b), "tens": a} for n, (_r, a, b) in enumerate(scores, 1)}
    records = field(*(rank for rank, _a, _b in scores), **changes)
    given = award(prizes, records)
    while tied := next((one for one in given if one.state is State.TIED), None):
        assert len(resolutions) <= len(prizes)
        resolutions.append(cut(*reversed(tied.tie.entries), contest=tied.prize.contest))
        before, given = given, award(prizes, records, resolutions)
        for was, now in zip(before, given, strict=True):
            assert was.state is not State.WON or now.entries == was.entries
    winners = [entry for one in given if one.state is State.WON for entry in one.entries]
    assert len(winners) == len(set(winners))
    assert State.WAITS not in {one.state for one in given}
