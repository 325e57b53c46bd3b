"""Counts as a teacher derives them: what `why=` shows, and `summary.formula`."""
