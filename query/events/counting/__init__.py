"""The ways to count the deals in which an event holds. `plan` chooses among them."""
