"""The Gymnasium environment, and the episode that it plays."""

from pagym.env.environment import PersonalAgentEnv

__all__ = ["PersonalAgentEnv"]
