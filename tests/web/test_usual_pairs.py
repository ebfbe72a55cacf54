"""Who partners whom, from one week to the next."""

import re

import pytest

from tests.hall import words
from whistdrive.drives.models import Drive
from whistdrive.drives.services import regulars
from whistdrive.drives.services.players import Newcomer

PEOPLE = ["Ann Rees", "Bob Hall", "Cat Ash", "Dai Pugh"]


def pairs_of(drive):
    return {one.name[:3] + one.partner.name[:3] for one in drive.players.exclude(partner=None)}


@pytest.fixture
def last_week(hall):
    """Ann played with Dai, and Bob with Cat."""
    order = [PEOPLE[at] for at in (0, 3, 1, 2)]
    named = [Newcomer(name, with_previous=bool(at % 2)) for at, name in enumerate(order)]
    return hall(named, movement="partners")


@pytest.fixture
def tick(hall, desk, club):
    def tick(who, room=None, **typed):
        room = room or hall([], start=False, movement="partners")
        page = desk.get(room.desk_path + "players/").text
        form = dict(re.findall(r'name="(with\d+)" value="([^"]*)"', page))
        ids = {one.name[:3]: one.pk for one in club.regulars.all()}
        form |= {f"with{ids[name]}": text for name, text in typed.items()}
        form["regular"] = [ids[name] for name in who.split()]
        room.said = words(desk.post(room.desk_path + "players/", form, follow=True))
        return room

    return tick


def test_running_it_again_keeps_the_pairs_and_leaves_out_who_no_longer_comes(last_week, desk, club):
    regulars.change_regular(club.regulars.get(name="Cat Ash"), is_active=False)
    page = desk.post(last_week.desk_path + "again/", {"players": "on"}, follow=True)
    again = Drive.objects.latest("pk")
    assert (pairs_of(again), again.players.count()) == ({"AnnDai", "DaiAnn"}, 3)
    assert "Left out, as no longer coming: Cat Ash." in words(page)
    assert not club.regulars.get(name="Cat Ash").is_active


def test_ticking_both_of_a_usual_pair_pairs_them(last_week, tick):
    assert pairs_of(tick("Ann Bob Dai").drive) == {"AnnDai", "DaiAnn"}


def test_a_partner_who_comes_in_later_is_still_their_partner(last_week, tick):
    assert pairs_of(tick("Dai", tick("Ann Bob")).drive) == {"AnnDai", "DaiAnn"}


def test_a_partner_typed_at_the_door_outweighs_the_usual_one_and_is_remembered(last_week, tick):
    assert pairs_of(tick("Ann Bob Cat Dai", Cat="ann rees").drive) == {"AnnCat", "CatAnn"}
    assert pairs_of(tick("Ann Bob Cat Dai").drive) == {"AnnCat", "CatAnn"}


@pytest.mark.parametrize("typed", ["dai", "Mr Pugh", "pugh d"])
def test_a_partner_is_found_by_part_of_their_name(last_week, tick, typed):
    assert pairs_of(tick("Cat Dai", Cat=typed).drive) == {"CatDai", "DaiCat"}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"Ann": "Nobody"}, "is not one of the other regulars"),
        ({"Bob": "A"}, "fits more than one regular"),
        ({"Ann": "Bob Hall", "Dai": "Bob Hall"}, "has been given two partners"),
    ],
)
def test_a_doubtful_partner_adds_nobody(last_week, tick, typed, said):
    room = tick("Ann Bob Cat Dai", **typed)
    assert (said in room.said, room.drive.players.count()) == (True, 0)
    assert room.said.index("Nothing is saved yet") < room.said.index("Tick the regulars")


def test_a_pair_that_was_drawn_is_not_remembered(hall, tick):
    hall(PEOPLE, movement="partners")
    assert pairs_of(tick("Ann Bob Cat Dai").drive) == set()
