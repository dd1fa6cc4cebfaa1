"""The simulated user: plain data, and code that makes every decision."""

from pagym.user.persona import Fact, Permit, Refusal, Requirement, Turn, User

__all__ = ["Fact", "Permit", "Refusal", "Requirement", "Turn", "User"]
