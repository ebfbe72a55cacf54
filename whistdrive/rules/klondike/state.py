"""A game at one moment. It knows every card, so a player is shown only its `View`."""

from dataclasses import dataclass, field

from whistdrive.rules.cards import Cards
from whistdrive.rules.klondike.building import Foundations
from whistdrive.rules.klondike.description import Variant
from whistdrive.rules.klondike.stock import StockRule


@dataclass(frozen=True)
class Pile:
    down: Cards = field(default=(), repr=False)
    up: Cards = ()


@dataclass(frozen=True)
class State:
    """The top card is last everywhere but in the stock, which is in the order of drawing."""

    variant: Variant = field(repr=False)
    stock_rule: StockRule
    piles: tuple[Pile, ...]
    foundations: Foundations
    stock: Cards = field(repr=False)
    waste: Cards = field(default=(), repr=False)
    turnovers: int = 0
    score: int = 0
    """Untimed."""
    reserves: tuple[Cards, ...] = field(default=(), repr=False)
    base: int | None = 1
    """The low rank that foundations start from, or None until the player has chosen it."""

    @property
    def home(self) -> int:
        return self.variant.building.count_home(self.foundations)

    @property
    def face_up(self) -> list[Cards]:
        return [pile.up for pile in self.piles]

    @property
    def face_down(self) -> int:
        return sum(len(pile.down) for pile in self.piles)

    @property
    def is_won(self) -> bool:
        return self.home == self.variant.goal

    @property
    def turnovers_left(self) -> int | None:
        return self.stock_rule.turnovers_left(self.turnovers)

    def timed_score(self, seconds: int) -> int:
        return self.variant.scoring.timed(self.score, seconds, won=self.is_won)
