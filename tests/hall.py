"""A drive to test with, worked through the services. Players go by their card numbers."""

import html
import re
import secrets

from tests.cases import PLAYERS
from whistdrive.clubs.services import club_of
from whistdrive.drives.models import Drive, Link, links_of
from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.reading.links import path_of
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.services import corrections, players, progress, results, setup
from whistdrive.drives.services.writing import Actor

NAMES = [row["Name"] for row in PLAYERS] + [f"Player{n} Extra" for n in range(25, 1002)]


class Hall:
    """Seated as listed: 1 and 2 against 3 and 4 at table 1, and odd numbers are ladies."""

    def __init__(self, organiser, people, start=True, **settings):
        self.by = Actor(user=organiser)
        settings = {"name": "Harvest Drive", "first_seating": "listed", "seed": 1, **settings}
        self.id = setup.create_drive(club_of(organiser), by=self.by, **settings).pk
        if isinstance(people, int):
            people = NAMES[:people]
        self.add(*people)
        if start:
            progress.start(self.drive, by=self.by)

    @property
    def drive(self):
        return Drive.objects.get(pk=self.id)

    @property
    def evening(self):
        return Evening(self.drive)

    def add(self, *people):
        newcomers = [players.Newcomer(one) if isinstance(one, str) else one for one in people]
        return players.add_players(self.drive, newcomers, by=self.by)

    def player(self, number):
        return self.drive.players.get(number=number)

    def withdraw(self, number):
        players.withdraw_player(self.player(number), by=self.by)

    def score(self, round, table, ns_tricks, hand=1, key=None, revision=None, **figures):
        return results.save_result(
            self.drive,
            Slot(round, table, hand),
            {"ns_tricks": ns_tricks, **figures},
            key=key or secrets.token_hex(),
            by=self.by,
            revision=revision,
        ).result

    def play(self, *rounds, ns_tricks=8):
        for round in rounds:
            for table in range(1, self.drive.tables_in(round) + 1):
                self.score(round, table, ns_tricks)

    def counted(self, round, table, hand=1):
        return self.drive.results.get(pk=self.evening.sittings.at(round, table).results[hand])

    def correct(self, result, ns_tricks, reseat=False, **figures):
        figures = {"ns_tricks": ns_tricks, **figures}
        return corrections.correct_result(
            result, figures, reason="Miscounted", reseat=reseat, by=self.by
        )

    def finish(self, force=False):
        return progress.finish(self.drive, by=self.by, force=force)

    def totals(self):
        return {number: total.points for number, total in self.evening.totals.items()}

    def sides(self, round, table):
        north, east, south, west = self.evening.seatings.of_round(round).four(table)
        return (north, south), (east, west)

    def seatings(self):
        seatings = self.evening.seatings
        return [seatings.of_round(round) for round in sorted(seatings.stored)]

    def holder(self, *, table=None, player=None):
        """Whoever holds a table's link, or a player's."""
        return Actor(
            link=self.drive.links.get(
                table=table, player__number=player, scope__in=["table", "player"]
            )
        )

    def send(self, by, round, table, ns_tricks, hand=1):
        slot, figures = Slot(round, table, hand), {"ns_tricks": ns_tricks}
        return results.save_result(self.drive, slot, figures, key=secrets.token_hex(), by=by).result

    def prizes(self):
        return [(one.title, one.names) for one in self.evening.prizes.awards]

    def notes(self):
        return [note.kind for note in self.drive.notes.filter(is_open=True).order_by("pk")]

    def table_path(self, table):
        return path_of(links_of(self.drive, Link.Scope.TABLE).get(table=table))

    def player_path(self, number):
        return path_of(links_of(self.drive, Link.Scope.PLAYER).get(player__number=number))

    @property
    def board_path(self):
        return path_of(links_of(self.drive, Link.Scope.BOARD).get())

    @property
    def desk_path(self):
        return f"/drives/{self.id}/"


def words(response):
    """What a page says, without its markup."""
    body = response.content.decode().split("<body", 1)[-1]
    body = re.sub(r"</?(?:b|i)>", "", body)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())


def hidden_fields(response):
    return dict(
        re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', response.content.decode())
    )
