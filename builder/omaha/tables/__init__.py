"""The Omaha tables."""
