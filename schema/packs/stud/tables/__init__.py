"""The stored tables of the stud games."""
