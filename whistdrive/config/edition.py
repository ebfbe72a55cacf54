"""A name for this very set of scripts and styles, so that a browser never mixes two releases'."""

import hashlib
from importlib.metadata import version
from pathlib import Path

WITH_STATIC_FILES = ("django", "django-htmx", "drf-spectacular-sidecar")


def edition(static: Path, words: Path) -> str:
    digest = hashlib.sha256(" ".join(map(version, WITH_STATIC_FILES)).encode())
    for path in [words, *sorted(one for one in static.rglob("*") if one.is_file())]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]
