"""Counts the hold'em pack."""
