"""Solo Whist: one player, or two, against the rest."""

from typing import NamedTuple

from whistdrive.rules.refusals import Impossible
from whistdrive.rules.table import SEATS
from whistdrive.rules.whist.family.answers import Answers, Asker
from whistdrive.rules.whist.family.base import (
    Earned,
    SetSeatGame,
    earned,
)
from whistdrive.rules.whist.scoring import (
    POINTS,
    Entry,
    Figure,
    House,
    Question,
)
from whistdrive.rules.whist.trumps import Trumps
from whistdrive.rules.words import Phrase, _

PAIR, PASSED = "prop_and_cop", "passed"


class Call(NamedTuple):
    name: Phrase
    tricks: int
    units: int

    def is_made_by(self, tricks: int) -> bool:
        return tricks >= self.tricks if self.tricks else tricks == 0


CALLS = {
    PAIR: Call(_("Prop and cop"), 8, 1),
    "solo": Call(_("Solo"), 5, 1),
    "misere": Call(_("Misère"), 0, 2),
    "abundance": Call(_("Abundance"), 9, 3),
    "open_misere": Call(_("Open misère"), 0, 4),
    "abundance_declared": Call(_("Abundance declared"), 13, 6),
}


class Solo(SetSeatGame):
    can_lose_points = True
    trumps = Trumps.TURNED
    figures = tuple(
        Figure(key, _("%(call)s is worth", call=call.name), call.units)
        for key, call in CALLS.items()
    )

    def ask(self, asker: Asker) -> list[Question]:
        calls = [*((key, call.name) for key, call in CALLS.items()), (PASSED, _("All passed"))]
        played = ("call", *CALLS)
        return [
            asker.choice("call", _("The call"), calls),
            asker.player("caller", _("Who called it?"), played),
            asker.player("acceptor", _("Who accepted?"), ("call", PAIR)),
            asker.number("tricks", _("Tricks that they took"), when=played),
        ]

    def take(self, answers: Answers) -> Entry:
        call = answers.choice("call", [*CALLS, PASSED], _("Say what was called, or all passed."))
        if call != PAIR and answers.has("acceptor"):
            raise Impossible("acceptor", _("Only prop and cop has two callers."))
        if call == PASSED:
            if answers.has("caller"):
                raise Impossible("caller", _("There is no caller when all pass."))
            return {"call": call}
        entry: Entry = {"call": call}
        entry["caller"] = answers.choice("caller", SEATS, _("Say who called it."))
        if call == PAIR:
            others = (seat for seat in SEATS if seat != entry["caller"])
            message = _("Prop and cop needs another player to accept.")
            entry["acceptor"] = answers.choice("acceptor", others, message)
        entry["tricks"] = answers.number("tricks", _("Give the tricks taken, from 0 to 13."))
        return entry

    def earns(self, seat: int, entry: Entry) -> Earned:
        if entry["call"] == PASSED:
            return earned(0, _("all passed"))
        call, units = CALLS[entry["call"]], self.figure(entry["call"])
        is_made = call.is_made_by(entry["tricks"])
        won = units if is_made else -units
        if SEATS[seat] not in (entry["caller"], entry.get("acceptor")):
            does = _("pays %(units)s") if is_made else _("is paid %(units)s")
            return earned(-won, does.given(units=units))
        how = _("%(call)s made with %(tricks)s") if is_made else _("%(call)s lost with %(tricks)s")
        how = how.given(call=call.name, tricks=entry["tricks"])
        if entry["call"] == PAIR:
            pay = _("%(units)s from one opponent") if is_made else _("%(units)s to one opponent")
            return earned(won, how, pay.given(units=units))
        pay = _("%(units)s from each opponent") if is_made else _("%(units)s to each opponent")
        return earned(3 * won, how, pay.given(units=units))


SOLO = Solo(
    "solo", _("Solo Whist"), _("One player, or two, calls against the rest."), POINTS, House()
)
