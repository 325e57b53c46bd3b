"""A module for each question that a plain table does not suit, with `screen(answer)`."""
