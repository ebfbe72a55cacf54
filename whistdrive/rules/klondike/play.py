"""Making a move. `play` is the one judge: the list of legal moves and a replay both ask it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from whistdrive.rules.cards import Card, Cards
from whistdrive.rules.klondike.building import NO_TAKING_BACK
from whistdrive.rules.klondike.deals import Deal, start
from whistdrive.rules.klondike.description import Dealing
from whistdrive.rules.klondike.moves import (
    DRAW,
    HOME,
    WASTE,
    Draw,
    Foundation,
    Move,
    Reserve,
    Source,
    Tableau,
    Target,
    Transfer,
    Waste,
    parse_move,
)
from whistdrive.rules.klondike.packs import Joker
from whistdrive.rules.klondike.state import Pile, State
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _, ngettext

T = TypeVar("T")


def play(state: State, move: Move) -> State:
    """The state after the move, or `Refused` with the reason."""
    if state.is_won:
        raise Refused(_("This game is already won."))
    if isinstance(move, Draw):
        return _draw(state) if state.stock else _turn_waste_over(state)
    cards = cards_to_move(state, move)
    if isinstance(move.target, Foundation):
        return _send_home(state, cards[0], move.source, move.target)
    return _build(state, cards, move.source, move.target)


def options(state: State) -> Iterator[tuple[Move, State]]:
    """Each legal move, with the state that it leads to."""
    for move in candidates(state):
        with suppress(Refused):
            yield move, play(state, move)


def legal_moves(state: State) -> list[Move]:
    return [move for move, _after in options(state)]


@dataclass(frozen=True)
class Replay:
    state: State
    illegal_move: int | None = None
    """Counted from 1. The state is the one before it."""
    refusal: Refused | None = None


def replay(deal: Deal, moves: Iterable[Move | str]) -> Replay:
    """Plays moves, or their notation, as far as the first that cannot be made."""
    state = start(deal)
    for number, move in enumerate(moves, 1):
        try:
            state = play(state, parse_move(move) if isinstance(move, str) else move)
        except Refused as refusal:
            return Replay(state, number, refusal)
    return Replay(state)


def targets_for(state: State, cards: Cards) -> Iterator[Target]:
    """Where a card or a run could go, wherever it came from."""
    building = state.variant.building
    if len(cards) == 1 and (homes := building.homes_for(cards[0], state)):
        if isinstance(cards[0], Joker):
            yield from (Foundation(building.foundations[index]) for index in homes)
        else:
            yield HOME
    for index, pile in enumerate(state.piles):
        if not building.on_pile(cards, pile.up, state):
            yield Tableau(index)


def single_cards(state: State) -> list[tuple[Source, Cards]]:
    """The top of the waste and of each reserve."""
    reserves = [(Reserve(index), cards[-1:]) for index, cards in enumerate(state.reserves)]
    return [(WASTE, state.waste[-1:]), *reserves]


def candidates(state: State) -> Iterator[Move]:
    """Every legal move, and a few that `play` will refuse."""
    building, sources = state.variant.building, single_cards(state)
    sources += [(Tableau(index), pile.up) for index, pile in enumerate(state.piles)]
    if building.takes_back:
        homes = zip(building.foundations, state.foundations, strict=True)
        sources += [(Foundation(name), cards[-1:]) for name, cards in homes]
    yield DRAW
    for source, cards in sources:
        for count in range(1, len(cards) + 1):
            if count > 1 and not building.in_run(cards[1 - count], cards[-count]):
                break
            yield from (Transfer(source, to, count) for to in targets_for(state, cards[-count:]))


def _draw(state: State) -> State:
    stock, count = state.stock, state.stock_rule.draw
    if state.variant.dealing is Dealing.PILES:
        piles = tuple(
            Pile(pile.down, pile.up + stock[at : at + 1]) for at, pile in enumerate(state.piles)
        )
        return replace(state, stock=stock[len(piles) :], piles=piles)
    if state.variant.dealing is Dealing.RESERVES:
        reserves = tuple(cards + stock[at : at + 1] for at, cards in enumerate(state.reserves))
        return replace(state, stock=stock[len(reserves) :], reserves=reserves)
    return replace(state, stock=stock[count:], waste=state.waste + stock[:count])


def _turn_waste_over(state: State) -> State:
    if not state.waste:
        raise Refused(_("There are no cards left to draw."))
    if state.turnovers_left == 0:
        raise Refused(_("That was your last pass through the stock."))
    points = state.variant.scoring.turnover(state.stock_rule.draw, state.turnovers)
    return _scored(
        replace(state, stock=state.waste, waste=(), turnovers=state.turnovers + 1), points
    )


def cards_to_move(state: State, move: Transfer) -> Cards:
    source, count = move.source, move.count
    face_up = _face_up(state, source)
    if not face_up:
        raise Refused(_("There is no card there to move."))
    if count < 1:
        raise Refused(_("A move needs at least one card."))
    if source == move.target or (
        isinstance(source, Foundation) and isinstance(move.target, Foundation)
    ):
        raise Refused(_("That card is already there."))
    if count > 1 and not (isinstance(source, Tableau) and isinstance(move.target, Tableau)):
        raise Refused(_("Several cards can move together only from one pile to another."))
    if count > len(face_up):
        raise Refused(
            ngettext(
                "That pile has only %(count)s card face up.",
                "That pile has only %(count)s cards face up.",
                len(face_up),
            )
        )
    building = state.variant.building
    if isinstance(source, Foundation) and not building.takes_back:
        raise Refused(NO_TAKING_BACK)
    if fault := building.as_run(face_up[-count:]):
        raise Refused(fault)
    return face_up[-count:]


def _face_up(state: State, source: Source) -> Cards:
    match source:
        case Waste():
            return state.waste
        case Reserve(index):
            if not 0 <= index < len(state.reserves):
                raise Refused(_("There is no reserve %(number)s.", number=index + 1))
            return state.reserves[index]
        case Tableau():
            return _pile(state, source).up
        case Foundation():
            return state.foundations[_foundation_index(state, source)]


def _send_home(state: State, card: Card, source: Source, target: Foundation) -> State:
    building = state.variant.building
    homes = building.homes_for(card, state)
    if not homes:
        raise Refused(building.why_not_home(card, state))
    index = _foundation_index(state, target) if target.name else homes[0]
    if index not in homes:
        raise Refused(_("The %(card)s cannot go on that foundation.", card=card.name))
    home, freed = building.sent_home(card, state.foundations[index])
    points = 0 if isinstance(card, Joker) else state.variant.scoring.card_home
    state = _take(state, source, 1)
    return replace(
        state,
        foundations=_with(state.foundations, index, home),
        waste=state.waste + freed,
        base=state.base or card.low_rank,
        score=state.variant.scoring.add(state.score, points),
    )


def _build(state: State, cards: Cards, source: Source, target: Tableau) -> State:
    building, pile = state.variant.building, _pile(state, target)
    if fault := building.on_pile(cards, pile.up, state):
        raise Refused(fault.given(card=cards[0].name, under=pile.up[-1].name if pile.up else ""))
    points = state.variant.scoring.waste_to_pile if isinstance(source, Waste | Reserve) else 0
    state = _take(state, source, len(cards))
    piles = _with(state.piles, target.index, Pile(pile.down, building.joined(cards, pile.up)))
    return replace(state, piles=piles, score=state.variant.scoring.add(state.score, points))


def _take(state: State, source: Source, count: int) -> State:
    scoring = state.variant.scoring
    match source:
        case Waste():
            return replace(state, waste=state.waste[:-1])
        case Reserve(index):
            return replace(state, reserves=_with(state.reserves, index, state.reserves[index][:-1]))
        case Foundation():
            index = _foundation_index(state, source)
            home = state.foundations[index]
            points = 0 if isinstance(home[-1], Joker) else scoring.card_taken_back
            foundations = _with(state.foundations, index, home[:-1])
            return _scored(replace(state, foundations=foundations), points)
        case Tableau(index):
            pile = state.piles[index]
            left, points = Pile(pile.down, pile.up[:-count]), 0
            if left.down and not left.up:
                left, points = Pile(left.down[:-1], left.down[-1:]), scoring.card_turned_up
            return _scored(replace(state, piles=_with(state.piles, index, left)), points)


def _pile(state: State, place: Tableau) -> Pile:
    if not 0 <= place.index < len(state.piles):
        raise Refused(_("There is no pile %(number)s.", number=place.index + 1))
    return state.piles[place.index]


def _foundation_index(state: State, place: Foundation) -> int:
    names = state.variant.building.foundations
    if place.name not in names:
        raise Refused(_("There is no such foundation."))
    return names.index(place.name)


def _scored(state: State, points: int) -> State:
    return replace(state, score=state.variant.scoring.add(state.score, points)) if points else state


def _with(things: tuple[T, ...], index: int, thing: T) -> tuple[T, ...]:
    return (*things[:index], thing, *things[index + 1 :])
