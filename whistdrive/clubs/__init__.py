"""Clubs, their organisers and their regular players."""
