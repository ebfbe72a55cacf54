"""Decides whether a game can be won, with every card known. Start reading at `search`."""
