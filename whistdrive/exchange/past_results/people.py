"""The people in a sheet, and which of the club's regulars each is."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from whistdrive.clubs.models import Club, Regular, regulars_of
from whistdrive.exchange.cells import unreadable
from whistdrive.exchange.past_results.dates import Written
from whistdrive.exchange.past_results.findings import Findings, LeftOut, Score
from whistdrive.rules import limits
from whistdrive.rules.name_matching import alike, folded, is_bare, look_alikes
from whistdrive.rules.words import Words, _

Earlier = Mapping[date, Mapping[Regular, Decimal]]
"""The totals that the club has already brought in."""
PROOF = 3  # so many equal scores, and none that differs, show who somebody is under any name


@dataclass
class Person:
    name: str
    scores: dict[date, Score] = field(default_factory=dict)
    regular: Regular | None = None
    """None for somebody new to the club."""
    maybe: list[Regular] = field(default_factory=list)
    doubt: Words = ""
    is_chosen: bool = False
    is_left_out: bool = False

    @property
    def total(self) -> Decimal:
        return sum((score.points for score in self.scores.values()), Decimal(0))


def people_in(found: Findings, days: Mapping[Written, date]) -> list[Person]:
    people: dict[tuple[str, int], Person] = {}
    for score in found.scores:
        person = people.setdefault((folded(score.name), score.namesake), Person(score.name))
        first = person.scores.setdefault(days[score.date], score)
        if first.points != score.points:
            message = _(
                "%(name)s has two scores for one date: in %(first)s, and in %(second)s. Correct"
                " the date or, if they are two people, make their names differ.",
                name=score.name,
                first=first.where,
                second=score.where,
            )
            raise unreadable(message)
        if first is not score:
            why = _("It repeats %(where)s.", where=first.where)
            found.left_out.append(LeftOut(score.where, score.name, why))
    if len(people) > limits.PLAYERS:
        raise unreadable(_("Bring in %(most)s people at most at once.", most=limits.PLAYERS))
    return list(people.values())


def match(club: Club, people: Sequence[Person], earlier: Earlier) -> None:
    """Only their earlier scores, or a full name that is one regular's, make somebody a regular."""
    regulars = regulars_of(club).order_by("pk").in_bulk()
    _by_their_scores(people, earlier)
    taken = {person.regular for person in people}
    named: dict[str, list[Regular]] = defaultdict(list)
    once_named: dict[str, list[Regular]] = defaultdict(list)
    for regular in regulars.values():
        named[folded(regular.name)].append(regular)
        for name in set(map(folded, regular.other_names)):
            once_named[name].append(regular)
    lines = Counter(folded(person.name) for person in people)
    unknown = {-at: person for at, person in enumerate(people, 1) if person.regular is None}
    for person in unknown.values():
        key = folded(person.name)
        person.maybe = [one for one in named[key] or once_named[key] if one not in taken]
        if len(person.maybe) == 1 == lines[key] and not is_bare(person.name):
            person.regular = person.maybe.pop()
            taken.add(person.regular)
    names = {key: one.name for key, one in unknown.items() if one.regular is None}
    names |= {key: one.name for key, one in regulars.items() if one not in taken}
    for one, other in map(sorted, look_alikes(tuple(names.items()))):
        if one < 0 < other and regulars[other] not in unknown[one].maybe:
            unknown[one].maybe.append(regulars[other])
        elif other < 0 and unknown[one].scores.keys().isdisjoint(unknown[other].scores):
            doubt = _(
                "%(name)s may be %(other)s, who is also in the sheet. You can merge them later."
            )
            unknown[one].doubt = doubt.given(name=unknown[one].name, other=unknown[other].name)
    for person in unknown.values():
        if person.maybe:
            doubt = _("%(name)s may be the club’s %(other)s.")
            person.doubt = doubt.given(name=person.name, other=person.maybe[0].label)
        elif lines[folded(person.name)] > 1:
            doubt = _("%(name)s is on more than one line, and is taken for different people.")
            person.doubt = doubt.given(name=person.name)


def _by_their_scores(people: Sequence[Person], earlier: Earlier) -> None:
    """So that a sheet which comes again means the same people, even namesakes and the erased."""
    scorers: dict[tuple[date, Decimal], list[Regular]] = defaultdict(list)
    for day, totals in earlier.items():
        for regular, points in totals.items():
            scorers[day, points].append(regular)
    claims = []
    for person in people:
        shared = [(day, one.points) for day, one in person.scores.items() if day in earlier]
        agreeing = Counter(regular for score in shared for regular in scorers[score])
        for regular, count in agreeing.items():
            is_named = folded(person.name) in map(folded, [regular.name, *regular.other_names])
            is_whole = count == len(shared)
            is_most = count >= PROOF and count > len(shared) / 2  # the rest were corrected
            is_near = (is_whole or is_most) and (
                regular.is_erased or alike(person.name, regular.name)
            )
            if is_named or is_near or (is_whole and count >= PROOF):
                claims.append(((is_named, count), person, regular))
    taken = set()
    for _strength, person, regular in sorted(claims, key=lambda claim: claim[0], reverse=True):
        if person.regular is None and regular not in taken:
            person.regular = regular
            taken.add(regular)
