"""Entering and checking a score, for tables, players and the desk."""
