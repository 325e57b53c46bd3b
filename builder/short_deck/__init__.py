"""Counts the short_deck pack."""
