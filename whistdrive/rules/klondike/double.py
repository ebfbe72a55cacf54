"""Double Solitaire: a standard layout each, and foundations that belong to everybody."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from whistdrive.rules.cards import PACK, Card, Cards, ExtraSuit, Suit
from whistdrive.rules.klondike.deals import Deal, start
from whistdrive.rules.klondike.moves import (
    HOME,
    WASTE,
    Draw,
    Foundation,
    Move,
    Source,
    Tableau,
    Transfer,
    parse_move,
)
from whistdrive.rules.klondike.play import cards_to_move, options, play, targets_for
from whistdrive.rules.klondike.state import State
from whistdrive.rules.klondike.stock import StockRule
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.words import Phrase, _

FEWEST, MOST = 2, 6
STOCK_RULE = StockRule(1)
SUITS = tuple(Suit)
PASS, BACK = "pass", "back"
LEAVE, SILENT = "leave", "silent"
"""These two are noted for a player, never sent as a move."""
SILENCES_UNTIL_AWAY = 2

Step = Move | str


@dataclass(frozen=True)
class Player:
    layout: State
    """Its own foundations stay empty."""
    silences: int = 0
    has_left: bool = False

    @property
    def home(self) -> int:
        layout = self.layout
        in_piles = sum(len(pile.down) + len(pile.up) for pile in layout.piles)
        return len(PACK) - in_piles - len(layout.stock) - len(layout.waste)

    @property
    def is_away(self) -> bool:
        return self.silences >= SILENCES_UNTIL_AWAY


@dataclass(frozen=True)
class Table:
    players: tuple[Player, ...]
    foundations: tuple[Cards, ...]
    """One of each suit for each player, a suit's together. Any card may go on any of its suit."""
    turn: int | None
    """None in a party."""
    turned: Card | None = None
    """From the stock in this turn, and still to be played."""

    def of_suit(self, suit: Suit | ExtraSuit) -> range:
        first = SUITS.index(suit) * len(self.players)
        return range(first, first + len(self.players))

    def foundation_for(self, card: Card) -> int | None:
        fits = (i for i in self.of_suit(card.suit) if len(self.foundations[i]) == card.low_rank - 1)
        return next(fits, None)

    @property
    def present(self) -> list[int]:
        """Those whom the game waits for. If all are away, it waits for them all."""
        staying = [seat for seat, one in enumerate(self.players) if not one.has_left]
        return [seat for seat in staying if not self.players[seat].is_away] or staying

    @cached_property
    def blocked(self) -> frozenset[int]:
        seats = enumerate(self.players)
        return frozenset(seat for seat, one in seats if not _can_get_on(self, one.layout))

    @property
    def is_won(self) -> bool:
        return any(one.home == len(PACK) for one in self.players)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.blocked.issuperset(self.present)

    @property
    def leaders(self) -> list[int]:
        most = max(one.home for one in self.players)
        return [seat for seat, one in enumerate(self.players) if one.home == most]


def most_players(*, is_party: bool) -> int:
    return MOST if is_party else FEWEST


def check_company(count: int, *, is_party: bool) -> None:
    if not FEWEST <= count <= most_players(is_party=is_party):
        fault = _("A game by turns is for two players, and a party race for two to six.")
        raise Impossible("players", fault)


def lay_table(deals: Sequence[Deal], *, is_party: bool) -> Table:
    check_company(len(deals), is_party=is_party)
    players = tuple(Player(start(deal)) for deal in deals)
    showing = [[pile.up[-1].low_rank for pile in one.layout.piles] for one in players]
    turn = None if is_party else showing.index(min(showing))
    return Table(players, ((),) * len(SUITS) * len(players), turn)


def read_step(text: str) -> Step:
    """What a player may send."""
    tidy = text.strip().lower()
    if tidy in (PASS, BACK):
        return tidy
    if tidy[:2] in {f"f{suit.letter.lower()}" for suit in SUITS}:
        raise Refused(_("A card that is home stays there, since the foundations are shared."))
    return parse_move(text)


def step_of(noted: str) -> Step:
    return noted if noted in (LEAVE, SILENT) else read_step(noted)


def take(table: Table, seat: int, step: Step) -> Table:
    """The table after this player's step, or `Refused` with the reason."""
    player = table.players[seat]
    if table.is_won:
        raise Refused(_("This game is already won."))
    if player.has_left:
        raise Refused(_("You have left this game."))
    if step == LEAVE:
        table = _seated(table, seat, replace(player, has_left=True))
        return _next_turn(table) if table.turn == seat else table
    if step == BACK:
        if not player.is_away:
            raise Refused(_("You are in the game already."))
        table = _seated(table, seat, replace(player, silences=0))
        return table if table.turn in (None, *table.present) else _next_turn(table)
    if table.turn not in (None, seat):
        raise Refused(_("It is not your turn."))
    if step == SILENT:
        return _next_turn(_seated(table, seat, replace(player, silences=player.silences + 1)))
    if player.silences:
        table = _seated(table, seat, replace(player, silences=0))
    if isinstance(step, Draw):
        return _draw(table, seat, step)
    if isinstance(step, Transfer):
        return _transfer(table, seat, step)
    if table.turn is None:
        raise Refused(_("There are no turns in a party race."))
    return _next_turn(table)


def choices(table: Table, seat: int) -> Iterator[tuple[Move, Table]]:
    """Each legal move of a card: home before a pile, and a card before a space."""
    layout = table.players[seat].layout
    sources: list[Source] = [WASTE, *map(Tableau, range(len(layout.piles)))]
    others = [move for move, _after in options(layout) if not _goes_home(move)]
    others.sort(key=lambda move: _fills_a_space(layout, move))
    for move in [*(Transfer(source, HOME) for source in sources), *others]:
        with suppress(Refused):
            yield move, take(table, seat, move)


def why_no_draw(table: Table) -> Phrase | None:
    if table.turned is None:
        return None
    return _("Play the %(card)s before turning another, or end your turn.", card=table.turned.name)


def _draw(table: Table, seat: int, move: Draw) -> Table:
    if reason := why_no_draw(table):
        raise Refused(reason)
    layout = play(table.players[seat].layout, move)
    table = _laid(table, seat, layout)
    if table.turn is None or not layout.waste:
        return table
    card = layout.waste[-1]
    return replace(table, turned=card) if _can_go(table, layout, card) else _next_turn(table)


def _transfer(table: Table, seat: int, move: Transfer) -> Table:
    layout = table.players[seat].layout
    if _goes_home(move):
        [card] = cards_to_move(layout, move)
        index = table.foundation_for(card)
        if index is None:
            raise Refused(_why_not_home(table, card))
        # The engine moves the card, on a foundation that it is lent for the purpose.
        lent = tuple(table.foundations[index] if suit == card.suit else () for suit in SUITS)
        after = play(replace(layout, foundations=lent), move)
        foundations = list(table.foundations)
        foundations[index] = after.foundations[SUITS.index(card.suit)]
        table = replace(table, foundations=tuple(foundations))
        layout = replace(after, foundations=layout.foundations)
    else:
        layout = play(layout, move)
    table = _laid(table, seat, layout)
    return replace(table, turned=None) if move.source == WASTE else table


def _why_not_home(table: Table, card: Card) -> Phrase:
    wanted = next(one for one in PACK if (one.suit, one.low_rank + 1) == (card.suit, card.low_rank))
    if any(card in cards for cards in table.foundations):
        reason = _("Another %(card)s got there first. Yours must wait for the next %(wanted)s.")
    else:
        reason = _("The %(card)s cannot go home before the %(wanted)s.")
    return reason.given(card=card.name, wanted=wanted.name)


def _next_turn(table: Table) -> Table:
    if table.turn is None:
        return table
    others = [seat for seat in table.present if seat != table.turn]
    return replace(table, turn=others[0] if others else table.turn, turned=None)


def _can_get_on(table: Table, layout: State) -> bool:
    """Whether shifting runs and turning the stock could ever turn up or play a card.

    One shift is as far as it need look. A run can leave a card only for that card's twin, which
    frees the one and covers the other, or else leave a space. Neither makes a new shift possible,
    except a king's.
    """
    drawable = layout.stock + layout.waste
    piles = replace(layout, stock=(), waste=())
    for now in (piles, *(after for _move, after in options(piles))):
        tops = [pile.up[-1] for pile in now.piles if pile.up]
        if any(table.foundation_for(card) is not None for card in tops):
            return True
        if any(_can_go(table, now, card) for card in drawable):
            return True
        if any(after.face_down < layout.face_down for _move, after in options(now)):
            return True
    return False


def _can_go(table: Table, layout: State, card: Card) -> bool:
    return table.foundation_for(card) is not None or any(targets_for(layout, (card,)))


def _goes_home(move: Move) -> bool:
    return isinstance(move, Transfer) and isinstance(move.target, Foundation)


def _fills_a_space(layout: State, move: Move) -> bool:
    target = move.target if isinstance(move, Transfer) else None
    return isinstance(target, Tableau) and not layout.piles[target.index].up


def _laid(table: Table, seat: int, layout: State) -> Table:
    return _seated(table, seat, replace(table.players[seat], layout=layout))


def _seated(table: Table, seat: int, player: Player) -> Table:
    return replace(table, players=(*table.players[:seat], player, *table.players[seat + 1 :]))
