"""The planner's targets and counting bounds, worked out with none of the planner's own code."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations
from math import ceil, comb, prod

from whistdrive.rules.seating.brief import Brief, Entrant
from whistdrive.rules.seating.planner import plan
from whistdrive.rules.seating.room import Role

# The sizes from which no partner repeats, nobody is opposed three times, and nobody twice.
TARGETS = {
    "open": (8, 8, 60),
    "mixed": (48, 34, 72),
    "stationary": (32, 32, 68),
    "leaves": (28, 32, 60),
    "arrives": (28, 32, 60),
}
STEADY = ("open", "mixed", "stationary")
PERFECT = [players for players in range(4, 34) if players % 4 <= 1]
CHANGE_AT = 9


def field(kind, players, rounds=None, seed=0):
    """The brief for a kind of field. For a change of players, the rounds before it are kept."""
    entrants = [
        Entrant(
            number,
            role=(Role.LADY if number % 2 else Role.GENT) if kind == "mixed" else None,
            stationary=kind == "stationary" and number <= players // 4,
        )
        for number in range(1, players + 1)
    ]
    brief = Brief(tuple(entrants), rounds or min(24, players - 1), seed, mixed=kind == "mixed")
    if kind in STEADY:
        return brief
    if kind == "arrives":
        entrants.append(Entrant(players + 1, first_round=CHANGE_AT))
    else:
        entrants[seed % players] = replace(entrants[seed % players], last_round=CHANGE_AT - 1)
    return replace(brief, entrants=tuple(entrants), kept=tuple(plan(brief)[: CHANGE_AT - 1]))


def tables_of(seatings):
    return [seating.four(table) for seating in seatings for table in range(1, seating.tables + 1)]


def count(fours):
    """How often each two are partners, and how often opponents."""
    partners, opponents = Counter(), Counter()
    for north, east, south, west in fours:
        partners.update([frozenset((north, south)), frozenset((east, west))])
        opponents.update(frozenset((one, two)) for one in (north, south) for two in (east, west))
    return partners, opponents


def repeats(partners):
    return partners.total() - len(partners)


def by_kind(brief, meetings):
    """For each two kinds of player who meet, the count of every pair, including the noughts."""
    kind = {e.number: (e.role, e.stationary) for e in brief.entrants}
    sizes, groups = Counter(kind.values()), defaultdict(list)
    for (one, other), times in meetings.items():
        groups[frozenset((kind[one], kind[other]))].append(times)
    for kinds, group in groups.items():
        pairs = prod(map(sizes.get, kinds)) if len(kinds) == 2 else comb(sizes[min(kinds)], 2)
        group += [0] * (pairs - len(group))
    return list(groups.values())


def fewest_repeats(brief, partners):
    return sum(max(0, sum(group) - len(group)) for group in by_kind(brief, partners))


def opponent_bound(brief, opponents):
    return max(ceil(sum(group) / len(group)) for group in by_kind(brief, opponents))


def missed(kind, players, brief, seatings):
    """The targets that apply to this plan and that it misses."""
    partners, opponents = count(tables_of(seatings))
    most = max(opponents.values())
    met = {}
    if brief.rounds == min(24, players - 1):
        no_repeat, twice, once = TARGETS[kind]
        met["no repeated partner"] = players < no_repeat or not repeats(partners)
        met["opposed at most twice"] = players < twice or most <= 2
        met["opposed at most once"] = players < once or most == 1
        met["one table together"] = players < 100 or not repeats(partners + opponents)
    if kind == "open" and players in PERFECT and brief.rounds == players - 1 + players % 4:
        everyone = {frozenset(pair) for pair in combinations(range(1, players + 1), 2)}
        met["perfect"] = (partners, opponents) == tuple(dict.fromkeys(everyone, n) for n in (1, 2))
    if kind in STEADY and fewest_repeats(brief, partners):
        met["fewest repeats"] = repeats(partners) == fewest_repeats(brief, partners)
        met["repeats spread evenly"] = all(max(g) - min(g) <= 1 for g in by_kind(brief, partners))
        met["opponents within one of the bound"] = most <= opponent_bound(brief, opponents) + 1
    return [target for target in met if not met[target]]
