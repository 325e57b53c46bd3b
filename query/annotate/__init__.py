"""Adding equity and luck to a user's table of hands."""
