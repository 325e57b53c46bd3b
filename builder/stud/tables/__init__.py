"""The stud pack's families of tables."""
