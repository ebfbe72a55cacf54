"""Spades: partners add their bids together, and overtricks are bags."""

from collections.abc import Sequence

from whistdrive.rules.table import Score, Side, Sides
from whistdrive.rules.whist.family.answers import Answers, Asker
from whistdrive.rules.whist.family.base import (
    Earned,
    SideGame,
    earned,
)
from whistdrive.rules.whist.scoring import (
    POINTS,
    Entry,
    Figure,
    House,
    Played,
    Question,
)
from whistdrive.rules.whist.trumps import Trumps
from whistdrive.rules.words import Phrase, _, ngettext


class Spades(SideGame):
    can_lose_points = True
    trumps = Trumps.SPADES
    figures = (
        Figure("trick", _("Each trick bid is worth"), 10),
        Figure("bag", _("A bag scores"), 1),
        Figure("nil", _("Nil wins or loses"), 100),
        Figure("bag_limit", _("The penalty comes after this many bags"), 10, 1, 100),
        Figure("bag_penalty", _("The penalty for bags is"), 100),
    )

    def ask(self, asker: Asker) -> list[Question]:
        return asker.bids_and_tricks()

    def take(self, answers: Answers) -> Entry:
        return {"bids": answers.bids(), "tricks": answers.thirteen_tricks()}

    def tricks(self, entry: Entry) -> Score:
        return Sides(*(sum(side.of_four(entry["tricks"])) for side in Side))

    def earns(self, side: Side, entry: Entry, earlier: Sequence[Played]) -> Earned:
        bid, towards, bags = _contract(side, entry)
        parts: list[tuple[int, Phrase]] = []
        worth, nil = bid * self.figure("trick"), self.figure("nil")
        if bid and towards >= bid:
            parts.append((worth, _("%(points)s for making %(bid)s", bid=bid)))
        elif bid:
            parts.append((-worth, _("%(points)s off for failing to make %(bid)s", bid=bid)))
        for own, took in _players(side, entry):
            if not own and took:
                parts.append((-nil, _("%(points)s off for a failed nil")))
            elif not own:
                parts.append((nil, _("%(points)s for nil")))
        if bags:
            how = ngettext("%(points)s for a bag", "%(points)s for %(count)s bags", bags)
            parts.append((bags * self.figure("bag"), how))
        had, limit = sum(_contract(side, one.entry)[2] for one in earlier), self.figure("bag_limit")
        if times := (had + bags) // limit - had // limit:
            how = _("%(points)s off for reaching %(bags)s bags", bags=had + bags)
            parts.append((-times * self.figure("bag_penalty"), how))
        working = (how.given(points=abs(points)) for points, how in parts)
        return earned(sum(points for points, _how in parts), *working)


def _players(side: Side, entry: Entry) -> list[tuple[int, int]]:
    return list(zip(side.of_four(entry["bids"]), side.of_four(entry["tricks"]), strict=True))


def _contract(side: Side, entry: Entry) -> tuple[int, int, int]:
    """A side's bid, its tricks towards that, and its bags. A failed nil's tricks are only bags."""
    players = _players(side, entry)
    bid, towards = sum(own for own, _took in players), sum(took for own, took in players if own)
    return bid, towards, max(0, towards - bid) + sum(took for own, took in players if not own)


SPADES = Spades(
    "spades", _("Spades"), _("Partners bid their tricks, or 0 for nil."), POINTS, House()
)
