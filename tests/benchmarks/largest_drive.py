"""A drive at the limits, with every hand scored, for benchmarks to measure.

python -m tests.benchmarks.largest_drive FILE writes it as a drive file.
"""

import json
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from tests.site import Site

SUITS = ("hearts", "clubs", "diamonds", "spades")


def largest_drive_file(site, players=1000, rounds=200):
    """The site plans and seats the drive, and keeps that unscored copy.

    The scores are written into its file as a table's phone would have left them, since sending
    50,000 would take minutes. The drive is in its last round, and has not been finished.
    """
    names = [f"Player{number} Extra" for number in range(1, players + 1)]
    settings = {"rounds": rounds, "movement": "rotation", "trumps": SUITS, "seed": 1}
    path = site.drive(names, name="The Largest Drive", **settings)
    whole = json.loads(site.command("export", path.split("/")[1]).stdout)
    links = {link["table"]: place for place, link in enumerate(whole["links"], 1)}
    random, start = Random(1), datetime.now(UTC)
    for place, sitting in enumerate(whole["sittings"], 1):
        at = (start + timedelta(milliseconds=place)).isoformat()
        by = {"by_link": links[sitting["table"]], "created_at": at}
        hand = {"sitting": place, "double": False, "pending": None, "counted": place, "number": 1}
        whole["hands"].append({**hand, "trumps": SUITS[(sitting["round"] - 1) % 4], "awaits": ""})
        result = {"hand": place, "key": random.randbytes(32).hex(), "supersedes": None}
        entry = {"ns_tricks": random.randint(0, 13)}
        whole["results"].append({**result, "reason": "", "is_held": False, **by, "entry": entry})
        whole["history"].append({"verb": "scored", **by, "about": {"result": place}})
    assert len(whole["results"]) == players // 4 * rounds
    whole["drive"].update(round=rounds, created_at=start.isoformat())
    return json.dumps(whole, separators=(",", ":")).encode()


def add_largest_drive(site, players=1000, rounds=200):
    """Returns its path in the API, as `Site.drive` does."""
    file = site.data / "largest-drive.json"
    file.write_bytes(largest_drive_file(site, players, rounds))
    imported = site.command("import", file)
    assert imported.returncode == 0, imported.stderr
    return f"drives/{int(imported.stdout)}/"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        Path(sys.argv[1]).write_bytes(largest_drive_file(site))
