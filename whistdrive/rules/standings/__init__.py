"""Totals and ranks."""
