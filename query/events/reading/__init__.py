"""From the words of an event to its clauses."""
