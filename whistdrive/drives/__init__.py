"""The evening itself."""
