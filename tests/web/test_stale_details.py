"""A page of details that has stood open changes only what is changed on it."""

from django.urls import reverse

from tests.club import ANN, held, regular, spring
from tests.web.forms import presses


def tab(desk, path):
    [save] = [one for one in presses(desk.get(path)) if "shown" in one.fields]

    def send(**changes):
        assert desk.post(save.action, save.fields | changes).status_code == 302

    return send


def test_a_players_page_keeps_a_change_made_meanwhile(hall, desk):
    room = hall(8, start=False)
    path = reverse("player_details", args=[room.drive.pk, room.player(1).pk])
    stale = tab(desk, path)
    tab(desk, path)(role="gent", stationary="on")
    stale(name="Peggy Hughes")
    player = room.player(1)
    assert (player.name, player.role, player.stationary) == ("Peggy Hughes", "gent", True)
    tab(desk, path)(stationary=[])
    assert not room.player(1).stationary


def test_the_clubs_settings_do_not_bring_surnames_back(club, desk):
    path = reverse("club:settings", args=[club.pk])
    stale = tab(desk, path)
    tab(desk, path)(short_names="on", time_zone="Europe/Dublin")
    stale(name="Apple Club")
    club.refresh_from_db()
    assert (club.name, club.short_names, club.time_zone) == ("Apple Club", True, "Europe/Dublin")


def test_a_regular_keeps_a_change_made_meanwhile(hall, club, desk):
    held(hall, 1, 8)
    path = reverse("club:regular", args=[club.pk, regular(ANN).pk])
    stale = tab(desk, path)
    tab(desk, path)(is_active=[])
    stale(note="Mill Lane")
    assert (regular(ANN).note, regular(ANN).is_active) == ("Mill Lane", False)


def test_a_season_keeps_a_drive_left_out_meanwhile(hall, club, desk):
    party, season = held(hall, 1, 8).drive, spring(club)
    path = reverse("club:change_season", args=[club.pk, season.pk])
    stale = tab(desk, path)
    tab(desk, path)(left_out=party.pk, points="3, 2, 1")
    stale(name="Apple League")
    season.refresh_from_db()
    assert (season.name, season.points) == ("Apple League", [3, 2, 1])
    assert list(season.left_out.all()) == [party]
    tab(desk, path)(left_out=[])
    assert not season.left_out.exists()
