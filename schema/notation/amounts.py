"""Amounts of money or chips."""

MAX_AMOUNT = 1e15
