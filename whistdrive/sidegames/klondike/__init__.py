"""Klondike at a drive: tiebreaks, the side game and practice."""
