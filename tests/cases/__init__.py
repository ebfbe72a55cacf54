"""Inputs with their right answers. Every name in them is invented."""

import csv
import json
from pathlib import Path

FOLDER = Path(__file__).parent


def rows(name):
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def load(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


PLAYERS = rows("evening/players.csv")
HANDS = rows("evening/hands.csv")
STANDINGS = [(int(r["rank"]), r["name"], int(r["total"])) for r in rows("evening/standings.csv")]
