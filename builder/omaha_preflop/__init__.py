"""Counting every four-card Omaha hand against a random hand."""
