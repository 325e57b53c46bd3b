"""Counts the core pack."""
