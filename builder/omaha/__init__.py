"""Counting the Omaha pack."""
