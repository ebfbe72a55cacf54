"""Klondike. A game is its deal and its list of moves; a `Variant` describes the rules."""
