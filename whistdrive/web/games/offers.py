"""The games that a player's own page puts before them."""

from dataclasses import dataclass

from whistdrive.sidegames.doubles.finding import Invitation, invitations_to
from whistdrive.sidegames.klondike.scoreboard import matches_of, side_game_of
from whistdrive.sidegames.models import Game, Match
from whistdrive.web.display.player_card import Card


@dataclass
class Offers:
    card: Card

    @property
    def tiebreaks(self) -> list[Game]:
        """Their own attempts, and those that a fixed partner makes for them."""
        going = [one for one in matches_of(self.card.evening) if one.is_tiebreak and one.is_open]
        if not going:
            return []
        standing = self.card.standing
        games = Game.objects.filter(match__in=going, entry=standing.players[0] if standing else 0)
        return list(games.select_related("match", "player").defer("deal", "moves", "match__deal"))

    @property
    def invitations(self) -> list[Invitation]:
        return invitations_to(self.card.evening, self.card.number)

    @property
    def has_time(self) -> bool:
        """Nobody is tempted with patience in the middle of a hand of whist."""
        card, drive = self.card, self.card.evening.drive
        if drive.state != drive.State.PLAYING or drive.in_interval or drive.is_on_cards:
            return True
        return card.is_waiting or card.has_left or card.is_done

    @property
    def side_game(self) -> Match | None:
        match = side_game_of(self.card.evening)
        return match if match and match.is_open else None
