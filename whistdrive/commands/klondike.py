"""Replays or solves a file of Klondike deals, one line of JSON each. It needs no database."""

import codecs
import json
import math
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from whistdrive.rules.klondike.deals import Deal, start
from whistdrive.rules.klondike.play import replay
from whistdrive.rules.klondike.records import Record, read_deal, read_moves
from whistdrive.rules.klondike.solver.general import search
from whistdrive.rules.klondike.solver.search import Solution, can_solve, solve
from whistdrive.rules.refusals import Refused


def arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    replaying = actions.add_parser("replay", help="Play each deal's moves, and say how it ends.")
    solving = actions.add_parser("solve", help="Say whether each deal can be won, and how.")
    for action in (replaying, solving):
        action.add_argument("file", metavar="FILE", help="a deal a line; - is standard input")
    solving.add_argument(
        "--seconds", type=_seconds, default=1.0, metavar="S", help="CPU time a deal; default: 1"
    )


def run(options: Namespace) -> None:
    for line, deal, moves in _read_games(options.file):
        if options.action == "replay":
            answer = _replayed(line, deal, moves)
        else:
            answer = _solved(deal, options.seconds)
        print(json.dumps(answer), flush=True)


def solve_within(deal: Deal, seconds: float) -> Solution:
    deadline = time.process_time() + seconds
    solver = solve if can_solve(deal.variant) else search
    return solver(start(deal), should_stop=lambda: time.process_time() >= deadline)


def _replayed(line: int, deal: Deal, moves: list[str]) -> Record:
    game = replay(deal, moves)
    if game.refusal:  # the answer alone would not tell a slip of the pen from a bad move
        print(f"Line {line}, move {game.illegal_move}: {game.refusal}", file=sys.stderr)
    return {
        "won": game.state.is_won,
        "home": game.state.home,
        "score": game.state.score,
        "illegal_move": game.illegal_move,
    }


def _solved(deal: Deal, seconds: float) -> Record:
    solution = solve_within(deal, seconds)
    return {"verdict": solution.verdict, "moves": [str(move) for move in solution.moves]}


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError("give a number above 0, such as 0.5")
    return seconds


def _read_games(name: str) -> list[tuple[int, Deal, list[str]]]:
    """Reads the whole file first, so that a bad line never leaves half an answer."""
    games = []
    for number, line in enumerate(_lines(name), 1):
        if line.strip():
            try:
                record = _record(line)
                games.append((number, read_deal(record), read_moves(record)))
            except Refused as fault:
                raise Refused(f"Line {number}: {fault}") from None
    if not games:
        raise Refused("The file holds no deals.")
    return games


def _lines(name: str) -> list[str]:
    data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    # PowerShell writes UTF-16, and files joined end to end keep their byte order marks.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8", errors="replace").replace("\ufeff", "")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _record(line: str) -> Record:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise Refused("This is not a deal, which is a whole JSON object on one line.")
    return record
