"""Moves in words, for hints and for a screen reader."""

from whistdrive.rules.klondike.moves import WASTE, Draw, Foundation, Move, Tableau, Transfer
from whistdrive.rules.klondike.play import cards_to_move
from whistdrive.rules.klondike.state import State
from whistdrive.rules.words import Phrase, _, listed


def suggested(state: State, move: Move) -> Phrase:
    if isinstance(move, Draw):
        if not state.variant.has_waste:
            return _("Deal from the stock.")
        return _("Draw from the stock.") if state.stock else _("Turn the waste over.")
    return _("Move the %(card)s %(where)s.", **_parts(state, move))


def told(before: State, move: Move, after: State) -> str:
    if isinstance(move, Draw):
        if not before.stock:
            return str(_("Turned the waste over."))
        if not before.variant.has_waste:
            dealt = before.stock[: len(before.stock) - len(after.stock)]
            return str(_("Dealt the %(cards)s.", cards=listed(card.name for card in dealt)))
        return str(_("Drew the %(card)s.", card=after.waste[-1].name))
    said = [_("Moved the %(card)s %(where)s.", **_parts(before, move))]
    if isinstance(move.source, Tableau) and after.face_down < before.face_down:
        said.append(_("Turned up the %(card)s.", card=after.piles[move.source.index].up[-1].name))
    if len(after.waste) > len(before.waste) - (move.source == WASTE):
        said.append(_("The %(card)s went to the waste.", card=after.waste[-1].name))
    return " ".join(map(str, said))


def _parts(state: State, move: Transfer) -> dict[str, Phrase]:
    if isinstance(move.target, Foundation):
        where = _("home")
    elif under := state.piles[move.target.index].up:
        where = _("onto the %(card)s", card=under[-1].name)
    else:
        where = _("to the space at pile %(pile)s", pile=move.target.index + 1)
    return {"card": cards_to_move(state, move)[0].name, "where": where}
