from django.dispatch import Signal

changed = Signal()
"""Sent with a drive's `channel` and `version`, once a write to it is committed."""
