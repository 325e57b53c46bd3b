"""Counting the stud pack."""
