"""A table's phone."""
