"""The generator of each built-in chore."""
