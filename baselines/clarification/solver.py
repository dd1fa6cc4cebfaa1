"""Asks the user for the errand's detail only when the mail does not settle it."""

from ..kits.errands.solver import ErrandSolver


class Reference(ErrandSolver):
    """Takes the detail from the sender's last word if that leaves exactly one, and otherwise asks."""
