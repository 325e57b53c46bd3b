"""Seeded samples, for what is too much work to count."""
