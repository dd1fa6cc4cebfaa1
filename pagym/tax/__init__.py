"""The arithmetic of a 2025 federal income tax return."""
