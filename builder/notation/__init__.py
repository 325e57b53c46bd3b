"""Fills the notation pack."""
