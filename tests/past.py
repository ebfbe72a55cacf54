"""Sheets of past results."""

from tests.cases import FOLDER
from whistdrive.drives.services.writing import Actor
from whistdrive.exchange.cells import sheets_of_file
from whistdrive.exchange.past_results.importing import import_results
from whistdrive.exchange.past_results.plan import Choices

SO_FAR = (FOLDER / "season-so-far.csv").read_bytes()


def sheet(text):
    """Its lines may be parted by “ | ”."""
    return text if isinstance(text, bytes) else text.replace(" | ", "\n").encode()


def brought_in(club, text, **choices):
    return import_results(club, sheets_of_file(sheet(text)), Choices(**choices), by=Actor()).made
