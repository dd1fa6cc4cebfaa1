"""The Gymnasium environment, and the episode that it plays."""

from pagym.env.environment import ARGUMENTS, DESCRIBED_ARGUMENTS, BundleEnv, PersonalAgentEnv

__all__ = ["ARGUMENTS", "DESCRIBED_ARGUMENTS", "BundleEnv", "PersonalAgentEnv"]
