"""A score, as it is written in a sheet."""

import re
from decimal import ROUND_HALF_UP, Decimal

FRACTIONS = {"½": "0.5", "1/2": "0.5", "¼": "0.25", "1/4": "0.25", "¾": "0.75", "3/4": "0.75"}
# A winner is often starred or lettered, and a score that does not count is bracketed.
SCORE = re.compile(
    r"""['(\[]?
    (?P<whole>\d{1,5}) (?: (?P<decimals>\.\d*|,\d\d?) | \ ?(?P<fraction>[½¼¾]|(?<=\ )[13]/[24]) )?
    [)\]]? \ ?(?:[*†=]+|\([^\W\d_]+\)|tricks|pts|points)?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
ABSENT = re.compile(r"[-–—−_./ ]*|a|ab|abs\.?|absent|away|dnp|n/?a|x|ill|sick|hols?|holiday", re.I)


def score_in(cell: str) -> Decimal | None:
    if re.fullmatch(r"[0-9](\.[0-9]{1,17})?[eE]\+?0{0,2}[0-3]", cell):  # in too narrow a column
        cell = f"{Decimal(cell):f}"
    found = SCORE.fullmatch(cell)
    if not found or (found["fraction"] and found["fraction"] not in FRACTIONS):
        return None
    figures = Decimal(found["whole"] + (found["decimals"] or "").replace(",", "."))
    exact = figures + Decimal(FRACTIONS.get(found["fraction"], 0))
    return exact.quantize(Decimal("0.01"), ROUND_HALF_UP)


def says_absent(cell: str) -> bool:
    return bool(ABSENT.fullmatch(cell))


def written(points: Decimal) -> str:
    return f"{points.normalize():f}"
