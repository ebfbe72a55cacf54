"""The desk's pages for a drive of one of the other games."""

from django.urls import reverse

from tests.hall import hidden_fields, words
from whistdrive.drives.models import Drive
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.services import results
from whistdrive.drives.services.players import withdraw_player
from whistdrive.rules.standings.prizes import KINDS
from whistdrive.rules.table import SEATS


def as_offered(desk, path):
    form = desk.get(path).context["form"]
    return {field.name: field.value() for field in form if field.value() not in (None, False)}


def test_choosing_another_game_and_going_back_to_whist(desk, hall):
    drive = hall(4, start=False)
    path = reverse("settings", args=[drive.id])
    desk.post(path, as_offered(desk, path) | {"game": "hearts", "game-hearts-queen": 5})
    chosen = Drive.objects.values_list("scoring", "movement", "house_figures").filter(pk=drive.id)
    assert chosen.get() == ("hearts", "rotation", {"heart": 1, "queen": 5, "moon": 26})
    assert desk.post(path, as_offered(desk, path)).status_code == 302
    assert chosen.get()[2]["queen"] == 5
    assert reverse("programme", args=[drive.id]) not in desk.get(path).content.decode()
    desk.post(path, as_offered(desk, path) | {"game": "whist"})
    assert chosen.get() == ("tricks", "rotation", {})


def test_the_desk_types_a_slip_and_corrects_one_figure_of_it(desk, hall):
    drive = hall(4, scoring="hearts")
    slips = f"{drive.desk_path}slips/?round=1"
    typed = {"hearts_north": 4, "hearts_east": 3, "hearts_south": 6, "queen": "west"}
    typed |= hidden_fields(desk.get(slips))
    assert "but these make 14" in words(desk.post(slips, typed | {"hearts_west": 1}))
    desk.post(slips, typed | {"hearts_west": 0})
    assert drive.totals() == {1: 4, 3: 3, 2: 6, 4: 13}

    path = reverse("correct", args=[drive.id, drive.counted(1, 1).pk])
    page = desk.get(path)
    kept = {asked.question.name: asked.answer for asked in page.context["form"].asked}
    desk.post(path, hidden_fields(page) | kept | {"queen": "east", "reason": "Misread"})
    assert drive.totals() == {1: 4, 3: 16, 2: 6, 4: 0}


def test_going_home_early_does_not_win_at_hearts(hall):
    drive = hall(5, scoring="hearts", rounds=4)
    leaver = drive.evening.seatings.of_round(3).four(1)[0]
    for round in range(1, 5):
        four = drive.evening.seatings.of_round(round).four(1)
        hearts = [0 if one == leaver else 3 for one in four]
        queen = hearts.index(3)
        hearts[queen] += 13 - sum(hearts)
        entry = {"hearts": hearts, "queen": SEATS[queen]}
        results.save_result(drive.drive, Slot(round, 1, 1), entry, key=f"hand-{round}", by=drive.by)
        if round == 3:
            withdraw_player(drive.player(leaver), by=drive.by, at_once=True)
    drive.finish()
    totals, evening = drive.totals(), drive.evening
    assert min(totals, key=totals.get) == leaver
    assert evening.standing_of(leaver).rank == 5
    assert not any(leaver in one.award.entries for one in evening.prizes.awards)
    record = evening.prizes.records[leaver]
    assert KINDS["first_half"].allows(record)
    assert not KINDS["second_half"].allows(record)


def test_the_guide_says_that_it_teaches_plain_whist_and_practice_plays_no_other(hall, client):
    guide = hall(4, scoring="hearts").player_path(1) + "whist/"
    said = words(client.post(guide, {"scoring": "hearts"}, follow=True))
    assert "Choose one of the scorings of plain whist" in said
    assert "This drive plays Hearts" in said
    assert "revoke" not in said
    assert "This drive plays" not in words(client.get(hall(4).player_path(1) + "whist/"))
