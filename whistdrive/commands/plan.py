"""Prints a rotation, for a club that stays on paper. It needs no database."""

import csv
import json
import sys
from argparse import ArgumentParser, Namespace

from whistdrive.rules import limits
from whistdrive.rules.refusals import Refused
from whistdrive.rules.seating.brief import Brief, Entrant
from whistdrive.rules.seating.fairness import Fairness
from whistdrive.rules.seating.planner import plan
from whistdrive.rules.seating.room import Role, Seating
from whistdrive.rules.words import listed


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=int, required=True, metavar="N", help="numbered from 1")
    parser.add_argument("--rounds", type=int, required=True, metavar="R", help="how many to plan")
    parser.add_argument(
        "--mixed", action="store_true", help="a lady with a gent; odd numbers are the ladies"
    )
    parser.add_argument(
        "--stationary", type=int, default=0, metavar="K", help="players 1 to K keep their seats"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="another gives a new plan")
    parser.add_argument("--format", choices=list(FORMATS), default="text", help="default: text")


def run(options: Namespace) -> None:
    _check(options)
    roles = (Role.GENT, Role.LADY) if options.mixed else (None, None)
    entrants = tuple(
        Entrant(number, roles[number % 2], stationary=number <= options.stationary)
        for number in range(1, options.players + 1)
    )
    brief = Brief(entrants, options.rounds, options.seed, mixed=options.mixed)
    FORMATS[options.format](brief, plan(brief))


def _check(options: Namespace) -> None:
    if not 4 <= options.players <= limits.PLAYERS:
        raise Refused(f"A plan needs from 4 to {limits.PLAYERS:,} players.")
    if not 1 <= options.rounds <= limits.ROUNDS:
        raise Refused(f"A plan needs from 1 to {limits.ROUNDS} rounds.")
    tables = options.players // 4
    if not 0 <= options.stationary <= tables:
        raise Refused(f"Only one player a table can be stationary, so choose from 0 to {tables}.")


def _fours(seating: Seating) -> list[tuple[int | None, ...]]:
    return [seating.four(table) for table in range(1, seating.tables + 1)]


def _print_text(brief: Brief, seatings: list[Seating]) -> None:
    print(*_heading(brief, seatings[0]), sep="\n")
    width, table_width = len(str(len(brief.entrants))), len(str(seatings[0].tables))
    for round, seating in enumerate(seatings, 1):
        print(f"\nRound {round}")
        for table, four in enumerate(_fours(seating), 1):
            north, east, south, west = (f"{number:{width}}" for number in four)
            print(f"  Table {table:{table_width}}:  {north} and {south}  play  {east} and {west}")
        if seating.out:
            print(f"  Sitting out: {listed(seating.out)}")
    print("", *Fairness.of(seatings).sentences(), sep="\n")


def _heading(brief: Brief, first: Seating) -> list[str]:
    rounds = f"{brief.rounds} rounds" if brief.rounds > 1 else "1 round"
    lines = [
        f"Whist drive: {len(brief.entrants)} players, {rounds}",
        "",
        "Give everyone a number. At each table the first pair sits north and south.",
    ]
    if brief.mixed:
        lines.append("Odd numbers are ladies and even numbers are gents.")
    lines += [
        f"Number {number} stays at table {first.where[number].table}."
        for number in sorted(first.stationary)
    ]
    return lines


def _print_csv(brief: Brief, seatings: list[Seating]) -> None:
    """A row for each table, and one for each player who sits out."""
    sheet = csv.writer(sys.stdout, lineterminator="\n")
    sheet.writerow(["round", "table", "north", "east", "south", "west", "sitting_out"])
    for round, seating in enumerate(seatings, 1):
        sheet.writerows([round, table, *four, ""] for table, four in enumerate(_fours(seating), 1))
        sheet.writerows([round, *[""] * 5, number] for number in seating.out)


def _print_json(brief: Brief, seatings: list[Seating]) -> None:
    rounds = [{"tables": _fours(seating), "sitting_out": seating.out} for seating in seatings]
    print(json.dumps({"rounds": rounds}))


FORMATS = {"text": _print_text, "csv": _print_csv, "json": _print_json}
