"""Each release's drive files import to the standings that it gave."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.release import RELEASES
from tests.release.comparing import reply_changes, sheet_changes

FILES = [
    (release, found[1])
    for release in RELEASES
    for name in release.names()
    if (found := re.fullmatch(r"drive-(\d+)\.json", name))
]


def by_card_number(standings, players):
    numbers = {player["id"]: player["number"] for player in players}
    return [{**line, "player": numbers[line["player"]]} for line in standings]


@pytest.mark.parametrize(("release", "id"), FILES, ids=str)
def test_a_drive_file_imports_to_the_same_standings_and_hands(api, release, id):
    file = SimpleUploadedFile("drive.json", release.file(f"drive-{id}.json"))
    made = api.post("/api/v1/drives/import/", {"file": file}, format="multipart")
    assert made.status_code == 201
    replies, path = release.json("replies.json"), f"/api/v1/drives/{made.json()['id']}/"
    old = by_card_number(*(replies[f"drives/{id}/{end}/"] for end in ("standings", "players")))
    new = by_card_number(*(api.get(f"{path}{end}/").json() for end in ("standings", "players")))
    assert list(reply_changes(old, new)) == []
    hands = api.get(path + "hands.csv").content.decode("utf-8-sig")
    assert list(sheet_changes(replies[f"drives/{id}/hands.csv"], hands)) == []
