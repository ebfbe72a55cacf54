"""A game as its player may see it: their own hand, and only the size of the others."""

from collections.abc import Iterator, Mapping

from whistdrive.rules.cards import Card, Cards, Suit
from whistdrive.rules.table import LOVE_ALL, Compass, Score, Side
from whistdrive.rules.whist.play import dealing
from whistdrive.rules.whist.play.player import choose
from whistdrive.rules.whist.play.position import Position
from whistdrive.rules.whist.play.sitting import PLAYABLE
from whistdrive.rules.whist.play.tricks import of_suit
from whistdrive.rules.words import Words, _
from whistdrive.sidegames.models import WhistGame
from whistdrive.sidegames.tabletop import Json, face
from whistdrive.sidegames.whist import commentary
from whistdrive.sidegames.whist.reading import (
    DEAL,
    YOU,
    cards_of,
    position_of,
    positions_of,
    score_of,
)


def to_its_player(game: WhistGame, *, with_steps: bool = False) -> Json:
    """The steps are the table after each thing that has happened since the player's last move."""
    cut, hands = cards_of(game.cut), positions_of(game)
    teller, score = commentary.Teller(cut), score_of(game, hands)
    shown: Json = {
        "state": "over" if score.winner else "ready",
        "number": len(game.moves),
        "scoring": game.scoring,
        "won": score.winner is YOU.side,
        "score": _sides(score.standing),
        "hands": [
            {
                "title": str(_("Hand %(number)s", number=one.number)),
                "tricks": _sides(one.taken),
                "score": _sides(one.running),
                "working": [commentary.working(one, side) for side in Side],
            }
            for one in score.hands
        ],
        **{"message": "", "moves": [] if score.winner else [DEAL], "hint": None},
        "steps": list(_steps(game, teller)) if with_steps else [],
    }
    if not hands:
        return shown | {"table": _the_cut(cut, teller), "message": teller.the_cut()}
    now = hands[-1]
    if now.is_over:
        message = commentary.outcome(PLAYABLE[game.scoring], score)
        return shown | {"table": _table(now, teller, ""), "message": message}
    view = now.view(YOU)
    hint = choose(view)
    return shown | {
        "state": "playing",
        "table": _table(now, teller, teller.turn(now)),
        "moves": [str(card) for card in view.legal],
        "hint": {"move": str(hint.card), "words": str(hint.words)},
    }


def _steps(game: WhistGame, teller: commentary.Teller) -> Iterator[Json]:
    played, move = game.hands[-1]["played"], game.moves[-1]
    since = 0 if move == DEAL else played.index(move)
    now = position_of(game, len(game.hands) - 1, since)
    if move == DEAL:
        yield _table(now, teller, teller.the_deal(now), "deal")
    for card in cards_of(played[since:]):
        said, now = teller.played(now.turn, card), now.play(card)
        if trick := now.last_trick:
            won = teller.won(now.turn, trick.best(now.trumps))
            yield _table(now, teller, f"{said} {won}", "trick") | {"caption": str(won)}
            yield _table(now, teller, "", "gather")
        else:
            yield _table(now, teller, said, "card")


def _table(hand: Position, teller: commentary.Teller, said: Words, step: str = "rest") -> Json:
    last, is_on_show = hand.last_trick, step == "trick"
    winners = [trick.winner(hand.trumps) for trick in hand.finished[: -1 if is_on_show else None]]
    places = [
        # Tricks are gathered to where their winner's cards lie, off the edge of the table.
        _place(seat.name, "seat", teller.label(seat), seat)
        | {"down": 4 * winners.count(seat) + (len(hand.hands[seat]) if seat is not YOU else 0)}
        for seat in Compass
    ]
    if hand.turned:
        places.append(_place("turned", "turned", _("Turned up"), 0, hand.turned))
    # A card keeps its place all through the hand, so that none moves from under a finger.
    for at, card in enumerate(_sorted(hand.deal.hands[YOU], hand.trumps)):
        if card in hand.hands[YOU]:
            places.append(_place(f"H{at}", "hand", _("Your hand"), at, card))
    looking = last and _trick(last.plays, teller, hand.turn)
    return {
        "step": step,
        "said": str(said),
        "caption": str(said),
        "trumps": {"suit": hand.trumps, "name": str(hand.trumps.label)},
        "tricks": _sides(hand.tricks),
        "places": places,
        "trick": looking if is_on_show else _trick(hand.trick.plays, teller),
        "last_trick": looking,
    }


def _the_cut(cut: Cards, teller: commentary.Teller) -> Json:
    cards = {seat: cut[player] for seat, player in zip(Compass, dealing.seated(cut), strict=True)}
    blank: Json = {"said": "", "caption": "", "trumps": None, "places": [], "last_trick": None}
    return {"step": "cut", "tricks": _sides(LOVE_ALL), "trick": _trick(cards, teller), **blank}


def _trick(
    plays: Mapping[Compass, Card], teller: commentary.Teller, winner: Compass | None = None
) -> list[Json]:
    return [
        _place(f"T{seat}", "trick", teller.label(seat), seat, plays.get(seat))
        | {"is_winner": seat is winner}
        for seat in Compass
    ]


def _sorted(hand: Cards, trumps: Suit) -> list[Card]:
    """Trumps first, and then the colours by turns."""
    suits = list(Suit)
    first = suits.index(trumps)
    return [card for suit in suits[first:] + suits[:first] for card in of_suit(hand, suit)[::-1]]


def _place(id: str, kind: str, name: Words, column: int, card: Card | None = None) -> Json:
    place = {"id": id, "kind": kind, "name": str(name), "column": int(column)}
    return {**place, "down": 0, "is_winner": False, "cards": [face(card)] if card else []}


def _sides(score: Score) -> Json:
    return {"we": score.of(YOU.side), "they": score.of(YOU.side.other)}
