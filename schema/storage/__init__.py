"""How a database file is defined, rendered and opened."""
