import re
import unicodedata
from collections import Counter
from typing import Any

from django.apps.registry import Apps
from django.db import migrations


def folded(name: str) -> str:
    """How names were compared when this was released. It must not follow the rules' changes."""
    kept = (
        letter
        for letter in " ".join(unicodedata.normalize("NFC", name).split())
        if letter in "\u200c\u200d" or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    tidy = " ".join("".join(kept).split())
    bare = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFD", tidy.casefold()))
    return " ".join(re.sub(r"[.,\-]", " ", bare).split()) or name


def enrol_past_players(apps: Apps, editor: object) -> None:
    """One regular a name, and as many more as there were namesakes in any one drive."""
    players = apps.get_model("drives", "Player").objects
    known: dict[tuple[int, str, int], Any] = {}
    seen = Counter[tuple[int, str]]()
    past = players.filter(competing=True, regular=None, drive__is_sample=False)
    for one in list(
        past.order_by("drive", "number").values("pk", "drive", "drive__club", "name", "stationary")
    ):
        name = folded(one["name"])
        seen[one["drive"], name] += 1
        key = one["drive__club"], name, seen[one["drive"], name]
        if key not in known:
            known[key] = apps.get_model("clubs", "Regular")(
                club_id=key[0], name=one["name"], is_provisional=True
            )
        regular = known[key]
        regular.stationary = one["stationary"]  # but no role, which may only have been drawn
        regular.save()
        players.filter(pk=one["pk"]).update(regular=regular)


class Migration(migrations.Migration):
    dependencies = [("drives", "0003_regulars")]

    operations = [migrations.RunPython(enrol_past_players, migrations.RunPython.noop)]
