"""The one grammar: terms, aliases and spellings, as data that Python and SQL both read."""
