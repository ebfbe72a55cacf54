"""Whistdrive runs whist drives."""
