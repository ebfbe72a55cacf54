"""What a sheet was found to hold, and what became of the rest of it."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from whistdrive.exchange.past_results.dates import Seen, Written
from whistdrive.rules.words import Words


class Score(NamedTuple):
    name: str
    namesake: int
    """Counts from 0 the lines of one table that have this name."""
    date: Written
    points: Decimal
    where: Words


class LeftOut(NamedTuple):
    where: Words
    cell: str
    why: Words


@dataclass
class Findings:
    scores: list[Score] = field(default_factory=list)
    dates: dict[Written, Seen] = field(default_factory=dict)
    """Those that have a score, in the order of the sheet."""
    title: str = ""
    how_read: list[Words] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    warnings: list[Words] = field(default_factory=list)
    doubts: list[Words] = field(default_factory=list)
    """Figures that may be real scores, and are left out only once a person has seen that."""
