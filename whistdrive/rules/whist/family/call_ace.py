"""Call-Ace Whist, from Denmark: the bidder's partner is whoever holds the ace called."""

from whistdrive.rules.table import SEATS
from whistdrive.rules.whist.family.answers import Answers, Asker
from whistdrive.rules.whist.family.base import (
    Earned,
    SetSeatGame,
    earned,
)
from whistdrive.rules.whist.hand import BOOK, TRICKS
from whistdrive.rules.whist.scoring import (
    POINTS,
    Entry,
    Figure,
    House,
    Question,
)
from whistdrive.rules.whist.trumps import Trumps
from whistdrive.rules.words import Words, _

ALONE = "alone"
BIDS = range(BOOK + 1, TRICKS + 1)


class CallAce(SetSeatGame):
    can_lose_points = True
    trumps = Trumps.CALLED
    figures = (
        Figure("step", _("Each step of the bid adds to a trick’s worth"), 1, 1, 100),
        Figure("failure", _("Each trick short costs its worth times"), 2, 1, 10),
    )

    def ask(self, asker: Asker) -> list[Question]:
        partners: list[tuple[str, Words]] = [
            *asker.seats,
            (ALONE, _("Nobody: the bidder played alone")),
        ]
        return [
            asker.player("bidder", _("Who won the bidding?")),
            asker.number("bid", _("The bid"), BIDS),
            asker.choice("partner", _("Whose ace made them partner?"), partners),
            asker.number("tricks", _("Tricks that they took")),
        ]

    def take(self, answers: Answers) -> Entry:
        bidder = answers.choice("bidder", SEATS, _("Say who won the bidding."))
        others = (one for one in (*SEATS, ALONE) if one != bidder)
        whose = _("The partner is another player, or else the bidder played alone.")
        return {
            "bidder": bidder,
            "bid": answers.number("bid", _("A bid is from 7 to 13."), BIDS),
            "partner": answers.choice("partner", others, whose),
            "tricks": answers.number("tricks", _("Give the tricks taken, from 0 to 13.")),
        }

    def earns(self, seat: int, entry: Entry) -> Earned:
        bid, took = entry["bid"], entry["tricks"]
        worth = (bid - BOOK) * self.figure("step")
        if took >= bid:
            won = worth * (took - BOOK)
            how = _("%(over)s over six at %(worth)s each", over=took - BOOK, worth=worth)
        else:
            cost = worth * self.figure("failure")
            won = cost * (took - bid)
            how = _("%(short)s short at %(cost)s each", short=bid - took, cost=cost)
        if SEATS[seat] not in (entry["bidder"], entry["partner"]):
            does = _("pays %(units)s") if won > 0 else _("is paid %(units)s")
            return earned(-won, does.given(units=abs(won)))
        did = _("bid %(bid)s and took %(took)s", bid=bid, took=took)
        if entry["partner"] == ALONE:
            return earned(3 * won, did, how, _("times 3 for playing alone"))
        return earned(won, did, how)


CALL_ACE = CallAce(
    "call_ace",
    _("Call-Ace Whist"),
    _("The bidder calls an ace to find a partner."),
    POINTS,
    House(),
)
