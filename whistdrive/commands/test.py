import os
import subprocess
import sys
from pathlib import Path

from whistdrive.rules.refusals import Refused


def run(words: list[str]) -> None:
    checkout = Path(__file__).resolve().parents[2]
    if not (checkout / "manage.py").is_file():
        raise Refused("The tests come with a checkout: run python3 manage.py test there.")
    os.chdir(checkout)
    sys.exit(subprocess.call([sys.executable, "-m", "pytest", *words]))
