"""Five-card draw, video poker and other decks."""
