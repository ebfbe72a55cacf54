"""The rules, in plain Python: no Django, no I/O and no clock. Randomness is passed in."""
