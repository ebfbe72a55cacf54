"""Twice is once: a form that is sent again gets its first answer, and changes nothing."""
