"""Counts the draw pack."""
