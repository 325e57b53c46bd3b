"""A player's hand histories: reading them, and the luck that they show."""
