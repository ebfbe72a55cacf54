"""A deal: where every card starts, and the rules that it is played by."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from random import Random

from whistdrive.rules.cards import Cards
from whistdrive.rules.klondike.description import RESERVES, Base, Dealing
from whistdrive.rules.klondike.state import Pile, State
from whistdrive.rules.klondike.stock import StockRule
from whistdrive.rules.klondike.variants import STANDARD, Variant
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import Phrase, _, listed, ngettext


@dataclass(frozen=True)
class Deal:
    """The cards are secret, so they stay out of its repr, and so out of logs."""

    variant: Variant
    stock_rule: StockRule
    tableau: tuple[Cards, ...] = field(repr=False)
    """Each pile's bottom card first."""
    stock: Cards = field(repr=False)
    """The first to be drawn first."""

    def __post_init__(self) -> None:
        self._check_pack()
        self._check_layout()
        self._check_stock_rule()

    def _check_pack(self) -> None:
        dealt, pack = Counter(chain(self.stock, *self.tableau)), Counter(self.variant.pack)
        extra, missing = dealt - pack, pack - dealt
        if extra and missing:
            fault = _("The deal repeats %(extra)s and lacks %(missing)s.")
        elif extra:
            fault = _("The deal repeats %(extra)s.")
        elif missing:
            fault = _("The deal lacks %(missing)s.")
        else:
            return
        raise Impossible("cards", fault.given(extra=listed(extra), missing=listed(missing)))

    def _check_layout(self) -> None:
        sizes = [shape.size for shape in self.variant.layout]
        if [len(pile) for pile in self.tableau] != sizes:
            fault = _("The tableau must have piles of %(sizes)s cards.", sizes=listed(sizes))
            raise Impossible("tableau", fault)

    def _check_stock_rule(self) -> None:
        draw, rules = self.stock_rule.draw, self.variant.stock_rules
        if self.stock_rule in rules:
            return
        allowed = [_passes(rule) for rule in rules if rule.draw == draw]
        if not allowed:
            raise Impossible("draw", _("The stock cannot turn %(draw)s at a time.", draw=draw))
        fault = _("With a draw of %(draw)s the choices are %(allowed)s, not %(given)s.")
        raise Impossible(
            "passes",
            fault.given(draw=draw, allowed=listed(allowed), given=_passes(self.stock_rule)),
        )


def _passes(rule: StockRule) -> Phrase:
    if rule.passes is None:
        return _("unlimited passes")
    return ngettext("%(count)s pass", "%(count)s passes", rule.passes)


def shuffled(
    random: Random, variant: Variant = STANDARD, stock_rule: StockRule | None = None
) -> Deal:
    cards = iter(random.sample(variant.pack, len(variant.pack)))
    tableau = tuple(tuple(islice(cards, shape.size)) for shape in variant.layout)
    return Deal(variant, stock_rule or variant.stock_rule, tableau, tuple(cards))


def start(deal: Deal) -> State:
    variant = deal.variant
    piles = tuple(
        Pile(cards[: shape.down], cards[shape.down :])
        for cards, shape in zip(deal.tableau, variant.layout, strict=True)
    )
    foundations = ((),) * len(variant.building.foundations)
    state = State(
        variant, deal.stock_rule, piles, foundations, deal.stock, score=variant.scoring.start
    )
    if variant.base is Base.CHOSEN:
        state = replace(state, base=None)
    if variant.base is Base.DEALT:
        first, suits = deal.stock[0], variant.building.foundation_suits
        homes = tuple((first,) if suit == first.suit else () for suit in suits)
        state = replace(state, foundations=homes, stock=deal.stock[1:], base=first.low_rank)
    if variant.dealing is Dealing.RESERVES:
        reserves = tuple((card,) for card in state.stock[:RESERVES])
        state = replace(state, reserves=reserves, stock=state.stock[RESERVES:])
    return state
