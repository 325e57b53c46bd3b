"""The table of Omaha starting hands."""
