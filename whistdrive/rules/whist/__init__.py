"""Scoring whist: hands, games and rubbers."""
