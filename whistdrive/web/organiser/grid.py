"""The desk's grid of tables and hands."""

from typing import NamedTuple

from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.reading.sittings import ScoredSitting
from whistdrive.rules.whist.rubbers import games_won
from whistdrive.rules.words import _, figure

STATES = {
    "scored": _("scored"),
    "waiting": _("scored, waiting for its players to be known"),
    "unconfirmed": _("entered, and waiting to be confirmed"),
    "playing": _("being played"),
    "missing": _("score missing"),
    "later": _("not played yet"),
}


class Cell(NamedTuple):
    round: str
    state: str
    text: str
    meaning: str


def grid(evening: Evening) -> dict[int, list[Cell | None]]:
    """A row for each table. None marks a round in which it was not open."""
    drive = evening.drive
    rounds = range(1, drive.last_round + 1)
    meanings = {state: str(words) for state, words in STATES.items()}
    rows: dict[int, list[Cell | None]] = {}
    for table in range(1, max(map(drive.tables_in, rounds), default=0) + 1):
        sittings = [evening.sittings.at(round, table) for round in rounds]
        reached = max(drive.round + drive.is_finished, *(s.round for s in sittings if s.played), 0)
        rows[table] = []
        for sitting in sittings:
            state = _state(evening, sitting, reached)
            cell = Cell(str(sitting.round), state, _text(evening, sitting, state), meanings[state])
            rows[table].append(cell if table <= drive.tables_in(sitting.round) else None)
    return rows


def _state(evening: Evening, sitting: ScoredSitting, reached: int) -> str:
    if sitting.is_settled:
        return "scored" if evening.counts(sitting.round) else "waiting"
    if sitting.pending:
        return "unconfirmed"
    if sitting.round >= (evening.drive.cards_from or sitting.round + 1):
        return "later"
    if sitting.round < reached or sitting.moved:
        return "missing"
    return "playing" if sitting.round == reached else "later"


def _text(evening: Evening, sitting: ScoredSitting, state: str) -> str:
    score = sitting.as_entered
    if not score.hands:
        return {"missing": "?", "playing": "…"}.get(state, "")
    if not evening.scoring.has_sides:
        return "✓" if sitting.is_settled else "…"
    if not evening.scoring.is_whist:
        return "/".join(map(figure, score.standing))
    return "{}–{}".format(*(games_won(score.games) if score.games else score.standing))
