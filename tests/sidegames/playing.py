"""Klondike on a known deal, through the routes that the card table uses."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from tests.rules.klondike.tables import WON
from whistdrive.sidegames.klondike import deadlines, tiebreaks
from whistdrive.sidegames.klondike.terms import terms
from whistdrive.sidegames.models import Match


def suit_by_suit():
    """A deal whose cards go straight home: first the stock's aces to sixes, then the piles."""
    low = [rank + suit for rank in "A23456" for suit in "HCDS"]
    high = [rank + suit for rank in "789TJQK" for suit in "HCDS"]
    piles = [[high.pop(0) for _ in range(size)][::-1] for size in range(1, 8)]
    moves = ["draw", "W-F"] * 24 + [f"T{n}-F" for n in range(1, 8) for _ in range(n)]
    return {"tableau": piles, "stock": low, "draw": 1}, moves


EASY, EASY_MOVES = suit_by_suit()
RECORDED = WON[0]


class Time:
    """Stands still until it is told to pass."""

    def __init__(self, monkeypatch):
        self.now = timezone.now()
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def passes(self, seconds):
        """With the site running."""
        for step in [3] * (seconds // 3) + [seconds % 3]:
            self.now += timedelta(seconds=step)
            deadlines.beat(1)

    def passes_with_the_site_down(self, seconds):
        self.now += timedelta(seconds=seconds)


class Phone:
    def __init__(self, game):
        self.client, self.path = Client(), f"/api/v1/games/{game.token}/"
        self.heard = []

    def _hear(self, response):
        self.heard.append(response.content.decode())
        return response

    def look(self):
        return self._hear(self.client.get(self.path)).json()

    def post(self, action, **body):
        return self._hear(self.client.post(f"{self.path}{action}/", body, "application/json"))

    def move(self, move, number=None):
        return self.post("moves", move=move, number=number or self.look()["number"] + 1)

    def play(self, moves):
        game = self.post("start").json()
        for move in moves:
            if game["state"] == "playing":
                reply = self.move(move, game["number"] + 1)
                assert reply.status_code == 200, reply.json()
                game = reply.json()
        return game

    def get_home(self, cards):
        """And then stops."""
        self.play(EASY_MOVES[: 2 * cards])
        return self.post("give-up").json()


def dealt(match, deal=EASY):
    Match.objects.filter(pk=match.pk).update(deal=deal)
    return match


def play_off(hall, tied, deal=EASY, **more):
    """A tiebreak, and a phone for each of its players."""
    match = dealt(tiebreaks.start(hall.drive, "overall", tied, terms(), by=hall.by, **more), deal)
    return match, [Phone(game) for game in match.games.all()]
