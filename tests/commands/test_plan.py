import csv
import json

import pytest

from tests.site import command


@pytest.fixture
def plan(tmp_path):
    def run(words):
        done = command(tmp_path / "data", "plan", *words.split())
        assert not (tmp_path / "data").exists()
        return done

    return run


def test_json_has_odd_ladies_and_the_first_players_stationary(plan):
    done = plan("--players 9 --rounds 6 --mixed --stationary 2 --format json")
    rounds = json.loads(done.stdout)["rounds"]
    assert [set(round) for round in rounds] == [{"tables", "sitting_out"}] * 6
    chairs = set()
    for round in rounds:
        seats = [number for four in round["tables"] for number in four]
        assert sorted(seats + round["sitting_out"]) == list(range(1, 10))
        assert all((n + s) % 2 and (e + w) % 2 for n, e, s, w in round["tables"])
        chairs.add((seats.index(1), seats.index(2)))
    assert len(chairs) == 1


def test_every_format_gives_the_same_plan(plan):
    words = "--players 5 --rounds 5 --seed 3"
    first = json.loads(plan(f"{words} --format json").stdout)["rounds"][0]
    [[north, east, south, west]], [out] = first["tables"], first["sitting_out"]
    assert list(csv.reader(plan(f"{words} --format csv").stdout.splitlines()))[:3] == [
        ["round", "table", "north", "east", "south", "west", "sitting_out"],
        ["1", "1", *map(str, (north, east, south, west)), ""],
        ["1", "", "", "", "", "", str(out)],
    ]
    text = plan(words).stdout
    table = f"Table 1:  {north} and {south}  play  {east} and {west}"
    assert f"Round 1\n  {table}\n  Sitting out: {out}\n" in text
    assert text.endswith(
        "Nobody has the same partner twice.\n"
        "Nobody plays against anyone more than twice.\n"
        "Nobody sits out more than once.\n"
    )


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--players 3 --rounds 5", "from 4 to 1,000 players"),
        ("--players 1001 --rounds 5", "from 4 to 1,000 players"),
        ("--players 8 --rounds 0", "from 1 to 200 rounds"),
        ("--players 8 --rounds 5 --stationary 3", "from 0 to 2"),
        ("--players 8 --rounds 5 --stationary -1", "from 0 to 2"),
        ("--players many --rounds 5", "invalid int value"),
    ],
)
def test_bad_input_is_refused_in_one_sentence(plan, words, reason):
    done = plan(words)
    assert (bool(done.returncode), done.stdout, done.stderr.count("\n")) == (True, "", 1)
    assert reason in done.stderr
