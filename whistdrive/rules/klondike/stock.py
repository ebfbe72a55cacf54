"""The ways in which the stock turns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class StockRule:
    draw: int
    passes: int | None = None
    """None is unlimited."""

    def turnovers_left(self, made: int) -> int | None:
        """The first pass needs no turning over."""
        return None if self.passes is None else self.passes - 1 - made


STOCK_RULES = (StockRule(3), StockRule(3, 3), StockRule(1), StockRule(1, 3), StockRule(1, 1))
