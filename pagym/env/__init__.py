"""The Gymnasium environment, and the episode that it plays."""

from pagym.env.environment import BundleEnv, PersonalAgentEnv

__all__ = ["BundleEnv", "PersonalAgentEnv"]
