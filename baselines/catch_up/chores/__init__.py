"""The solver of each built-in chore."""
