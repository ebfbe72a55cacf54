"""A quick proof of loss: play an easier game, in which no move can ever be a mistake.

In the easier game a card that has once been face up in the piles takes any number of cards for
ever, even after going home. Only cards already built use up a place, until they go home. Whatever
the real game allows, it allows as soon or sooner, so if it is lost then so is the real one.
"""

from whistdrive.rules.klondike.solver.position import Layout, Position
from whistdrive.rules.klondike.solver.sets import KINGS, due_home, each, openings


def strain_of(layout: Layout, position: Position) -> int | None:
    """How long cards wait in the easier game, added up over its draws. None if it is lost."""
    game = _EasierGame(layout, position)
    talon, drawn, turnovers_left = position.talon, position.drawn, position.turnovers_left
    waited = 0
    while True:
        freed_before = game.freed
        waste = [card for card in talon[:drawn] if not card & freed_before]
        movable = game.play_out(waste)
        shift = 0
        for count, card in enumerate(talon[drawn:], 1):
            if card & freed_before:
                shift += 1
            else:
                waste.append(card)
            # A card freed in an earlier pass may or may not be gone, so draws may end sooner.
            draw_ends = count % layout.draw <= shift or card == talon[-1]
            if draw_ends and waste and waste[-1] & movable:
                movable = game.play_out(waste)
            waited += len(waste) + game.bases.bit_count()
        if not waste:
            return None if game.bases else waited
        if turnovers_left == 0 or (not drawn and game.freed == freed_before):
            return None
        drawn, turnovers_left = 0, turnovers_left and turnovers_left - 1


class _EasierGame:
    def __init__(self, layout: Layout, position: Position) -> None:
        self.layout = layout
        self.bases, self.built, self.home = position.bases, position.built, position.home
        self.face_up = self.bases | self.built
        self.freed = 0
        """Cards that have left the talon, and can be played from then on."""
        filled = (self.bases | self.built & KINGS).bit_count()
        self.kings = KINGS if filled < layout.piles else 0
        """All of them, once there has been a space."""

    def play_out(self, waste: list[int]) -> int:
        """Makes every move short of drawing. Returns the cards that could be played if drawn."""
        while True:
            fitting, bare = openings(self.face_up, self.built)
            fitting |= self.kings
            due = due_home(self.home)
            while waste and waste[-1] & (fitting | due):
                self.freed |= waste.pop()
            going_home = due & (bare | self.freed)
            arriving = fitting & (self.freed | self.home) & ~self.face_up
            leaving = self.bases & (fitting | going_home)
            if not (going_home or arriving or leaving):
                return fitting | due
            self.home |= going_home
            self.built &= ~going_home
            self.face_up |= arriving
            if leaving:
                turned_up = sum(map(self.layout.beneath.__getitem__, each(leaving)))
                self.face_up |= turned_up
                self.bases ^= leaving | turned_up
            if leaving & self.layout.floor or going_home & KINGS:
                self.kings = KINGS
