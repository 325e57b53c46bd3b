"""How typed text is read in SQL."""
