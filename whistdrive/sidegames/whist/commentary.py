"""The practice table's words: who is who, what has happened, and the score's working."""

from whistdrive.rules.cards import Card, Cards
from whistdrive.rules.table import Compass, Side, Sides
from whistdrive.rules.whist.play import dealing
from whistdrive.rules.whist.play.position import Position
from whistdrive.rules.whist.scoring import HandScore, Scoring, SittingScore
from whistdrive.rules.words import Words, _, ngettext
from whistdrive.sidegames.whist.reading import YOU

PLAYERS = (_("You"), _("Ada"), _("Bert"), _("Cora"))
SIDES = Sides(_("We"), _("They"))


class Teller:
    def __init__(self, cut: Cards) -> None:
        self.names = [PLAYERS[player] for player in dealing.seated(cut)]
        self.first_dealer = dealing.first_dealer(cut)

    def label(self, seat: Compass) -> Words:
        name = self.names[seat]
        return _("%(name)s (partner)", name=name) if seat is YOU.partner else name

    def the_cut(self) -> str:
        rule = _(
            "In the cut, the two highest play the two lowest, so %(name)s is your partner.",
            name=self.names[YOU.partner],
        )
        return f"{rule} {self._deals(self.first_dealer)}"

    def the_deal(self, hand: Position) -> str:
        turned = _("The %(card)s is turned up for trumps.", card=hand.deal.turned.name)
        return f"{self._deals(hand.deal.dealer)} {turned}"

    def played(self, seat: Compass, card: Card) -> Words:
        if seat is YOU:
            return _("You play the %(card)s.", card=card.name)
        return _("%(name)s plays the %(card)s.", name=self.names[seat], card=card.name)

    def won(self, seat: Compass, card: Card) -> Words:
        if seat is YOU:
            return _("You win the trick with the %(card)s.", card=card.name)
        return _(
            "%(name)s wins the trick with the %(card)s.", name=self.names[seat], card=card.name
        )

    def turn(self, hand: Position) -> Words:
        if hand.turn is not YOU:
            return _("%(name)s to play.", name=self.names[hand.turn])
        if not hand.trick.cards:
            return _("Your lead: tap any card.")
        return _("Your turn. %(suit)s were led.", suit=hand.trick.cards[0].suit.label)

    def _deals(self, seat: Compass) -> Words:
        return _("You deal.") if seat is YOU else _("%(name)s deals.", name=self.names[seat])


def working(hand: HandScore, side: Side) -> str:
    tricks = ngettext(
        "%(side)s took %(count)s trick",
        "%(side)s took %(count)s tricks",
        hand.taken.of(side),
        side=SIDES.of(side),
    )
    if lines := hand.working.of(side):
        return f"{tricks}: {', '.join(map(str, lines))}."
    if points := hand.added.of(side):
        return str(_("%(tricks)s, and scored %(points)s.", tricks=tricks, points=points))
    return f"{tricks}."


def outcome(scoring: Scoring, score: SittingScore) -> str:
    """What the last hand gave, and what it settled."""
    last = score.hands[-1]
    said: list[Words] = [working(last, side) for side in Side]
    if score.winner is YOU.side:
        said.insert(0, _("You and your partner win the %(game)s!", game=scoring.round_name))
    elif score.winner:
        said.insert(0, _("They win the %(game)s.", game=scoring.round_name))
    elif score.standing != last.running:
        said.append(_("That game ends %(ns)s–%(ew)s.", ns=last.running.ns, ew=last.running.ew))
    if score.winner and scoring.hands_per_round and last.running.ns == last.running.ew:
        said.append(_("The score is level, so tricks decide, and then the last hand."))
    return "\n".join(map(str, said))
