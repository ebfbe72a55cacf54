"""What several audiences' pages show: a hand, a player's card, the room."""
