"""The statements of each built-in chore."""
