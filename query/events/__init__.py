"""The chance of any event: its words are read into clauses, and those are compiled to SQL."""
